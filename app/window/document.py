"""The open workflow: its history, its file, and its nodes' latest states."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from satsuma.core import SatsumaError
from satsuma.core.files import save_bytes
from satsuma.core.graph import edits, places, steps
from satsuma.core.graph.file import View, dump_workflow
from satsuma.core.graph.history import History
from satsuma.core.graph.request import Status
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.runner import NodeState, Runner
from satsuma.core.graph.widget import Widget, Widgets
from satsuma.core.graph.workflow import Workflow

# Work that ends sooner is never shown as work, which would flicker under a moving slider.
_PATIENCE_SECONDS = 0.15
_WATCH_MS = 700
_NOT_YET = NodeState(Status.QUEUED, Result())


class Document(QObject):
    changed = Signal()
    """The workflow, its file or the pause."""
    states_changed = Signal(object)
    """The IDs of the nodes whose state is new."""
    refused = Signal(str)
    place_allowed = Signal(str)
    _runner_stirred = Signal()

    def __init__(self, widgets: Widgets, allowed: Iterable[str] = ()) -> None:
        """`allowed` are the addresses that the user has agreed to fetch."""
        super().__init__()
        self._allowed = set(allowed)
        self.widgets = widgets
        self.path: Path | None = None
        self.paused = False
        self.shows_badges = True
        self.history = History(Workflow())
        self.states: dict[str, NodeState] = {}
        self._saved: Workflow | None = self.workflow
        self.stamp: tuple[int, ...] = ()
        """Of the file, when it was last opened or saved here."""
        self._stale_since: dict[str, float] = {}
        self._faults: dict[str, Message] = {}
        self._publish_is_due = False
        self._patience = QTimer(
            self, singleShot=True, interval=round(_PATIENCE_SECONDS * 1000) + 10
        )
        self._patience.timeout.connect(self.publish_states)
        self._runner_stirred.connect(self.publish_states, Qt.ConnectionType.QueuedConnection)
        self.runner = Runner(widgets, self._on_runner_change, self._allowed.__contains__)
        self._accesses: list[places.Access] = []
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self.look_at_files)
        self._watch.start()

    @property
    def workflow(self) -> Workflow:
        return self.history.current

    @property
    def is_modified(self) -> bool:
        return self.workflow != self._saved

    @property
    def is_changed_on_disk(self) -> bool:
        return _stamp_of(self.path) not in ((), self.stamp)

    def widget_of(self, node: str) -> Widget | None:
        return self.widgets.get(self.workflow.nodes[node].widget)

    def title_of(self, node: str) -> str:
        return self.workflow.title_of(node, self.widgets)

    def state_of(self, node: str) -> NodeState:
        return self.states.get(node, _NOT_YET)

    def messages_of(self, node: str) -> list[Message]:
        """Those with a badge come first, or are left out while badges are hidden."""
        messages = sorted(self.state_of(node).result.messages, key=lambda one: not one.badge)
        shown = [message for message in messages if self.shows_badges or not message.badge]
        return [*filter(None, [self._faults.get(node)]), *shown]

    def mark_fault(self, node: str, message: Message) -> None:
        """Of the node's panel. It stays until the node has a new result."""
        if node in self.workflow.nodes and node not in self._faults:
            self._faults[node] = message
            self.states_changed.emit({node})

    def show_badges(self, on: bool) -> None:
        if on != self.shows_badges:
            self.shows_badges = on
            self.states_changed.emit(set(self.workflow.nodes))
            self.changed.emit()

    def go_to_step(self, place: int) -> None:
        """It can be undone. It is no unsaved change, as the step can always be taken again."""
        was_saved = not self.is_modified
        moved = steps.at_step(self.workflow, place, self.widgets)
        self._saved = moved if was_saved else self._saved
        self.edit(f"Step {place + 1}", lambda _: moved)
        self.show_badges(moved.steps[place].badges)

    def load(self, workflow: Workflow, path: Path | None = None, is_saved: bool = True) -> None:
        self.stamp = _stamp_of(path)
        # Through the empty workflow, so that no node is taken for its namesake in the old one.
        for step in (Workflow(), workflow):
            self.history, self.path, self.paused = History(step), path, False
            self._saved = step if is_saved else None
            self._announce()

    def save(self, path: Path, view: View) -> None:
        self.write(self.workflow, path, view)
        self.path, self._saved, self.stamp = path, self.workflow, _stamp_of(path)
        self.changed.emit()

    def write(self, workflow: Workflow, path: Path, view: View) -> None:
        """The old file stays whole unless the new one is."""
        portable = places.relative_to(workflow, path.resolve().parent, self.widgets)
        save_bytes(path, dump_workflow(portable, view))

    @property
    def folder(self) -> Path:
        """The workflow's, or else that of a file which it reads."""
        files = [Path(place) for place in self._places() if not places.is_remote(place)]
        return next((path.parent for path in (self.path, *files) if path), Path.home())

    def allow(self, place: str) -> None:
        if places.is_remote(place):
            self._allowed.add(place)
            self.place_allowed.emit(place)
            self._announce()

    def look_at_files(self) -> None:
        """Read again any that has changed, come or gone."""
        accesses = [places.access_to(place, self._allowed.__contains__) for place in self._places()]
        if accesses != self._accesses:
            self._accesses = accesses
            self.runner.update(self.workflow, self.paused)

    def _places(self) -> list[str]:
        return places.places_of(self.workflow, self.widgets)

    def edit(
        self, label: str, change: Callable[[Workflow], Workflow], gesture: object = None
    ) -> bool:
        """Make one step that can be undone, or say why not."""
        try:
            changed = edits.check_size(change(self.workflow))
        except SatsumaError as error:
            self.refused.emit(str(error))
            return False
        self.history.commit(
            edits.follow_links(self.workflow, changed, self.widgets), label, gesture
        )
        self._announce()
        return True

    def set_settings(self, node: str, changes: Mapping[str, Any], gesture: object = None) -> None:
        what = "Select in" if "selection" in changes and len(changes) == 1 else "Change"
        label = f"{what} {self.title_of(node)}"
        self.edit(label, lambda workflow: edits.set_settings(workflow, node, changes), gesture)

    def undo(self) -> None:
        self.history.undo()
        self._announce()

    def redo(self) -> None:
        self.history.redo()
        self._announce()

    def run_again(self) -> None:
        self.runner.update(Workflow())
        self._announce()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self._announce()

    def close(self) -> None:
        self._watch.stop()
        self.runner.close()

    def publish_states(self) -> None:
        self._publish_is_due = False
        now, news = time.monotonic(), set()
        for node, state in self.runner.states().items():
            if state.status in (Status.QUEUED, Status.RUNNING):
                if now - self._stale_since.setdefault(node, now) < _PATIENCE_SECONDS:
                    if not self._patience.isActive():
                        self._patience.start()
                    if state.result is self.state_of(node).result or node not in self.states:
                        continue
            else:
                self._stale_since.pop(node, None)
            if state != self.states.get(node):
                if state.result is not self.state_of(node).result:
                    self._faults.pop(node, None)
                self.states[node] = state
                news.add(node)
        if news:
            self.states_changed.emit(news)

    def _announce(self) -> None:
        for gone in (self.states.keys() | self._stale_since.keys()) - self.workflow.nodes.keys():
            self.states.pop(gone, None)
            self._stale_since.pop(gone, None)
            self._faults.pop(gone, None)
        self.runner.update(self.workflow, self.paused)
        self.changed.emit()

    def _on_runner_change(self) -> None:
        """On any thread. However many changes come, one signal is on its way at a time."""
        if not self._publish_is_due:
            self._publish_is_due = True
            self._runner_stirred.emit()


def _stamp_of(path: Path | None) -> tuple[int, ...]:
    """Empty if it is not there."""
    try:
        about = path.stat() if path else None
        return (about.st_mtime_ns, about.st_size) if about else ()
    except OSError:
        return ()
