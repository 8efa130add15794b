"""Keeps every node's result up to date with a workflow, on worker threads.

The latest edit wins: a job whose request has changed is cancelled, and its result dropped.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from satsuma.core.graph.cycles import nodes_on_cycles
from satsuma.core.graph.request import Request, Status, execute, make_request
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Workflow
from satsuma.core.jobs import Call, Cancelled, Job

# More than the cores, so that a few long jobs do not hold up the quick ones.
_WORKERS = 8


class NodeState(NamedTuple):
    status: Status
    result: Result
    """While the status is stale, this is the result from before the edit."""
    progress: float | None = None
    activity: str = ""


class _Finished(NamedTuple):
    request: Request | None = None
    status: Status = Status.WAITING
    result: Result = Result()
    calls: tuple[Call, ...] = ()


@dataclass
class _Slot:
    finished: _Finished = field(default_factory=_Finished)
    running: tuple[Request, Job] | None = None
    blockers: set[str] = field(default_factory=set)
    """The nodes feeding it that are not up to date yet."""

    def cancel(self) -> None:
        if self.running:
            self.running[1].cancel()
            self.running = None


class Runner:
    def __init__(
        self,
        widgets: Widgets,
        on_change: Callable[[], None] = lambda: None,
        may_fetch: Callable[[str], bool] = lambda place: False,
    ) -> None:
        """`on_change` is called, from any thread, whenever `states` may have changed."""
        self._widgets, self._may_fetch = widgets, may_fetch
        self._on_change = on_change
        self._pool = ThreadPoolExecutor(_WORKERS, "satsuma-node")
        self._lock = threading.Condition()
        self._workflow = Workflow()
        self._slots: dict[str, _Slot] = {}
        self._stale: set[str] = set()
        self._on_cycles: set[str] = set()
        self._paused = False

    def update(self, workflow: Workflow, paused: bool = False) -> None:
        """Start whatever this workflow needs that the last one did not. Returns at once."""
        with self._lock:
            self._workflow, self._paused = workflow, paused
            for gone in self._slots.keys() - workflow.nodes.keys():
                self._slots.pop(gone).cancel()
            live = [link for link in workflow.links if link.enabled]
            self._on_cycles = nodes_on_cycles(workflow.nodes, live)
            self._stale = set(workflow.nodes)
            for node in workflow.nodes:
                self._slots.setdefault(node, _Slot()).blockers.clear()
            for link in live:
                if link.target not in self._on_cycles:
                    self._slots[link.target].blockers.add(link.source)
            self._advance([node for node in workflow.nodes if not self._slots[node].blockers])
            for slot in self._slots.values():
                if slot.blockers:
                    slot.cancel()
        self._on_change()

    def states(self) -> dict[str, NodeState]:
        with self._lock:
            return {node: self._state(node) for node in self._workflow.nodes}

    def wait(self, timeout: float | None = None) -> bool:
        """Block until no job is left, and say whether that happened in time."""
        with self._lock:
            return self._lock.wait_for(lambda: self._paused or not self._stale, timeout)

    def close(self) -> None:
        self._on_change = lambda: None
        self.update(Workflow())
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _state(self, node: str) -> NodeState:
        slot = self._slots[node]
        if slot.running:
            job = slot.running[1]
            return NodeState(Status.RUNNING, slot.finished.result, job.progress, job.activity)
        if node in self._stale:
            return NodeState(Status.PAUSED if self._paused else Status.QUEUED, slot.finished.result)
        return NodeState(slot.finished.status, slot.finished.result)

    def _advance(self, unblocked: Iterable[str]) -> None:
        """Start those nodes. One that is up to date already unblocks others in turn."""
        queue = deque(unblocked)
        while queue:
            node = queue.popleft()
            slot, request = self._slots[node], self._request(node)
            if request.same_as(slot.finished.request):
                slot.cancel()
                queue += self._settle(node)
            elif self._paused:
                slot.cancel()
            elif not (slot.running and request.same_as(slot.running[0])):
                slot.cancel()
                slot.running = request, Job(self._on_change, slot.finished.calls)
                self._pool.submit(self._work, node, *slot.running, slot.finished.result)
        self._lock.notify_all()

    def _request(self, node: str) -> Request:
        sources = (link.source for link in self._workflow.links_into(node))
        outputs = {source: self._slots[source].finished.result.outputs for source in sources}
        on_cycle = node in self._on_cycles
        return make_request(self._workflow, node, self._widgets, outputs, on_cycle, self._may_fetch)

    def _settle(self, node: str) -> list[str]:
        """Mark a node up to date, and return those that only it was holding up."""
        self._stale.discard(node)
        unblocked = []
        for link in self._workflow.links_out_of(node):
            blockers = self._slots[link.target].blockers
            if node in blockers:
                blockers.remove(node)
                unblocked += [] if blockers else [link.target]
        return unblocked

    def _work(self, node: str, request: Request, job: Job, previous: Result) -> None:
        try:
            job.check()
            status, result = job.run(lambda: execute(request, self._widgets))
        except Cancelled:
            return
        # An output that equals the last one stays the same object, so nothing downstream reruns.
        last = previous.outputs
        outputs = {
            p: last[p] if p in last and last[p] == new else new for p, new in result.outputs.items()
        }
        result = replace(result, outputs=outputs)
        with self._lock:
            slot = self._slots.get(node)
            if slot is None or slot.running is None or slot.running[1] is not job:
                return
            slot.running = None
            slot.finished = _Finished(request, status, result, tuple(job.calls))
            self._advance(self._settle(node))
        self._on_change()
