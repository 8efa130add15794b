"""Everything that one node's result depends on, and running it."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from satsuma.core import text
from satsuma.core.errors import SatsumaError, own_mistake
from satsuma.core.graph.linking import fits, kind_name, ports_of, type_fault
from satsuma.core.graph.places import Access, access_to, place_of
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Titled, Widget, Widgets
from satsuma.core.graph.workflow import Link, Workflow


class Status(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    PAUSED = "paused"
    OK = "ok"
    WAITING = "waiting"
    ERROR = "error"

    @property
    def is_stale(self) -> bool:
        return self in (Status.QUEUED, Status.RUNNING, Status.PAUSED)


class Feed(NamedTuple):
    """What arrives on one link."""

    input: str
    key: str
    title: str
    value: Any
    why_empty: str


@dataclass(frozen=True, eq=False)
class Request:
    widget: Widget | None
    settings: Mapping[str, Any]
    feeds: tuple[Feed, ...] = ()
    fault: str | None = None
    """Why the node cannot run, whatever its inputs."""
    access: Access | None = None

    def same_as(self, other: "Request | None") -> bool:
        return other is not None and self._identity() == other._identity()

    def _identity(self) -> tuple[object, ...]:
        # The runner keeps an output that has not changed as the same object.
        feeds = [feed._replace(value=id(feed.value)) for feed in self.feeds]
        return self.widget, self.settings, self.fault, self.access, feeds


def make_request(
    workflow: Workflow,
    node_id: str,
    widgets: Widgets,
    outputs: Mapping[str, Mapping[str, Any]],
    on_cycle: bool,
    may_fetch: Callable[[str], bool],
) -> Request:
    """`outputs` holds those of each node that feeds this one."""
    node = workflow.nodes[node_id]
    widget = widgets.get(node.widget)
    if widget is None:
        return Request(None, {}, fault=f"This release has no widget called “{node.widget}”.")
    if on_cycle:
        return Request(widget, {}, fault="Its links form a cycle. Remove one of them.")
    feeds: dict[str, list[Feed]] = {port.name: [] for port in widget.inputs}
    for link in workflow.links_into(node_id):
        if not link.enabled:
            continue
        output, input = ports_of(workflow, link, widgets)
        source_is_known = workflow.nodes[link.source].widget in widgets
        if source_is_known and (fault := type_fault(workflow, link, widgets)):
            return Request(widget, {}, fault=fault)
        if input is None:
            continue
        if feeds[input.name] and not input.many:
            return Request(widget, {}, fault=f"“{input.name}” takes one link, and has more.")
        title = workflow.title_of(link.source, widgets)
        value = outputs[link.source].get(link.output)
        source_ran = output is not None and bool(outputs[link.source])
        why_empty = output.when_empty if output and source_ran else "Waiting for “{node}”."
        feeds[input.name].append(
            _feed(link, input, title, value, why_empty.format(node=title), feeds[input.name])
        )
    arriving = tuple(feed for port in feeds.values() for feed in port)
    access = access_to(place_of(workflow, node_id, widgets), may_fetch) if widget.reads else None
    return Request(widget, node.settings, arriving, access=access)


def _feed(link: Link, input: Input, title: str, value: Any, why: str, earlier: list[Feed]) -> Feed:
    """Names that `run` never sees are left out, so that renaming a source reruns nothing."""
    why = why if value is None else ""
    if not input.many:
        return Feed(input.name, "", "", value, why)
    key = link.start if any(feed.key == link.source for feed in earlier) else link.source
    return Feed(input.name, key, text.unused_name(title, [f.title for f in earlier]), value, why)


def execute(request: Request, widgets: Widgets) -> tuple[Status, Result]:
    """Never raises, unless the job is cancelled."""
    try:
        if request.widget is None or request.fault:
            raise SatsumaError(request.fault)
        return _run(request.widget, request, widgets)
    except SatsumaError as error:
        message = Message(str(error), Level.ERROR)
    except MemoryError:
        message = Message("There is not enough memory for this. Try fewer rows.", Level.ERROR)
    except Exception as error:
        message = Message(own_mistake(error), Level.ERROR, traceback.format_exc())
    return Status.ERROR, Result("Failed", messages=[message])


class InputNeededError(SatsumaError):
    """Raised by a run whose settings call for an optional input that is not there."""


def inputs_of(request: Request) -> dict[str, Any]:
    """By port, as a widget's `run` takes them."""
    inputs: dict[str, Any] = {}
    for port in request.widget.inputs if request.widget else ():
        feeds = [feed for feed in request.feeds if feed.input == port.name]
        arrived = {feed.key: Titled(feed.title, feed.value) for feed in feeds if not feed.why_empty}
        inputs[port.name] = arrived if port.many else feeds[0].value if feeds else None
    return inputs


def _run(widget: Widget, request: Request, widgets: Widgets) -> tuple[Status, Result]:
    settings = widget.read_settings(request.settings)
    inputs = inputs_of(request)
    lacking: dict[Input, str] = {}
    left_out = []
    for port in widget.inputs:
        feeds = [feed for feed in request.feeds if feed.input == port.name]
        if port.required and all(feed.why_empty for feed in feeds):
            lacking[port] = feeds[0].why_empty if feeds else _what_to_connect(port, widgets)
        elif port.many:
            left_out += [Message(feed.why_empty) for feed in feeds if feed.why_empty]
    if lacking:
        return _waiting(f"Needs {kind_name(next(iter(lacking)).type)}", *lacking.values())
    try:
        result = widget.run(
            settings, **inputs, **{"access": request.access} if widget.reads else {}
        )
    except InputNeededError as error:
        return _waiting("Waiting", str(error))
    if any(message.level is Level.ERROR for message in result.messages):
        return Status.ERROR, result
    return Status.OK, replace(result, messages=[*left_out, *result.messages])


def _what_to_connect(port: Input, widgets: Widgets) -> str:
    likeliest = sorted(widgets.values(), key=lambda widget: (widget.priority, len(widget.inputs)))
    senders = [w.name for w in likeliest if any(fits(output, port) for output in w.outputs)]
    examples = text.listed(senders[:2], last="or")
    return f"Connect {kind_name(port.type)}{f', such as from {examples}' if examples else ''}."


def _waiting(caption: str, *reasons: str) -> tuple[Status, Result]:
    messages = [Message(reason, Level.INFO) for reason in dict.fromkeys(reasons)]
    return Status.WAITING, Result(caption, messages=messages)
