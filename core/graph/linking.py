"""Which links are allowed, and which one a loose gesture most likely means."""

from collections.abc import Iterator

from satsuma.core.graph.widget import Input, Output, Widget, Widgets
from satsuma.core.graph.workflow import Link, Workflow
from satsuma.core.learn.base import Learner, Model

_KIND_NAMES = {
    "Table": "data",
    "TreeModel": "a tree",
    "ForestModel": "a forest",
    "Results": "test results",
}


def kind_name(channel: type) -> str:
    """What flows on a channel, as in "a model"."""
    return _KIND_NAMES.get(channel.__name__, f"a {channel.__name__.lower()}")


def fits(output: Output, input: Input) -> bool:
    return issubclass(output.type, input.type)


def ports_of(
    workflow: Workflow, link: Link, widgets: Widgets
) -> tuple[Output | None, Input | None]:
    source, target = (widgets.get(workflow.nodes[n].widget) for n in (link.source, link.target))
    return source.output(link.output) if source else None, target.input(
        link.input
    ) if target else None


def type_fault(workflow: Workflow, link: Link, widgets: Widgets) -> str | None:
    """Why the link's two ports cannot be joined, if they cannot."""
    output, input = ports_of(workflow, link, widgets)
    source, target = (workflow.title_of(node, widgets) for node in (link.source, link.target))
    if output is None:
        return f"“{source}” has no output called “{link.output}”."
    if input is None:
        return f"“{target}” has no input called “{link.input}”."
    if not fits(output, input):
        return (
            f"Wrong type: “{source}” sends {kind_name(output.type)} there,"
            f" and “{target}” needs {kind_name(input.type)}."
        )
    return None


def refusal(workflow: Workflow, link: Link, widgets: Widgets) -> str | None:
    """Why the link may not be added, if it may not."""
    return _cycle_fault(workflow, link.source, link.target, widgets) or type_fault(
        workflow, link, widgets
    )


def _cycle_fault(workflow: Workflow, source: str, target: str, widgets: Widgets) -> str | None:
    if source == target:
        return "That would make a cycle: a node cannot feed itself."
    if source in workflow.downstream([target]):
        first, second = (workflow.title_of(node, widgets) for node in (target, source))
        return f"That would make a cycle: “{first}” already feeds “{second}”."
    return None


def sensible_link(
    workflow: Workflow,
    widgets: Widgets,
    source: str,
    target: str,
    output: str | None = None,
    input: str | None = None,
) -> Link | str:
    """The link meant by dragging from one port to another node's body, or why there is none."""
    if fault := _cycle_fault(workflow, source, target, widgets):
        return fault
    sender, receiver = (widgets.get(workflow.nodes[node].widget) for node in (source, target))
    if sender is None or receiver is None:
        return "This release does not have that widget, so it cannot be linked."
    existing = {link.key for link in workflow.links_into(target)}
    taken = {link.input for link in workflow.links_into(target)}
    sent = {link.output for link in workflow.links_into(target) if link.source == source}
    # The first output stands for the whole node; any other was picked on purpose.
    is_deliberate = bool(output and sender.outputs and output != sender.outputs[0].name)

    def merit(pair: tuple[Output, Input]) -> tuple[bool, ...]:
        out, into = pair
        return (
            is_deliberate and out.name == output,
            Link.between(source, out.name, target, into.name).key not in existing,
            into.many or into.name not in taken,
            into.required,
            into.is_test and _trains(workflow, widgets, source, out.held_out_from, target),
            out.name not in sent,
        )

    pairs = [pair for pair in _pairs(sender, receiver) if input in (None, pair[1].name)]
    if not pairs:
        return _mismatch(workflow, widgets, source, target, receiver.input(input or ""))
    out, into = max(pairs, key=merit)
    return Link.between(source, out.name, target, into.name)


def links_from(workflow: Workflow, widgets: Widgets, source: str, target: str) -> list[Link]:
    """All that are allowed from one node to another."""
    sender, receiver = (widgets.get(workflow.nodes[node].widget) for node in (source, target))
    if sender is None or receiver is None or _cycle_fault(workflow, source, target, widgets):
        return []
    return [
        Link.between(source, out.name, target, into.name) for out, into in _pairs(sender, receiver)
    ]


def _pairs(sender: Widget, receiver: Widget) -> Iterator[tuple[Output, Input]]:
    return ((out, into) for into in receiver.inputs for out in sender.outputs if fits(out, into))


def _trains(
    workflow: Workflow, widgets: Widgets, source: str, output: str | None, tester: str
) -> bool:
    """Whether rows from that output reach the tester, or anything that learns from them."""
    starts = [link.target for link in workflow.links_out_of(source) if link.output == output]
    reached = workflow.downstream(starts)
    reached_widgets = (widgets.get(workflow.nodes[node].widget) for node in reached)
    return tester in reached or any(
        issubclass(port.type, (Model, Learner))
        for widget in reached_widgets
        if widget
        for port in widget.outputs
    )


def _mismatch(
    workflow: Workflow, widgets: Widgets, source: str, target: str, input: Input | None
) -> str:
    sender, receiver = (widgets[workflow.nodes[node].widget] for node in (source, target))
    first, second = (workflow.title_of(node, widgets) for node in (source, target))
    sends = " or ".join(dict.fromkeys(kind_name(port.type) for port in sender.outputs))
    inputs = [input] if input else receiver.inputs
    needs = " or ".join(dict.fromkeys(kind_name(port.type) for port in inputs))
    sends, needs = sends or "nothing", needs or "no input"
    return f"Wrong type: “{first}” sends {sends}, and “{second}” takes {needs}."


def splice_links(workflow: Workflow, widgets: Widgets, link: Link, node: str) -> list[Link]:
    """The two links that put a node in the middle of one, or none if it does not fit there."""
    output, input = ports_of(workflow, link, widgets)
    widget = widgets.get(workflow.nodes[node].widget)
    if output is None or input is None or widget is None:
        return []
    into = next((port for port in widget.inputs[:1] if fits(output, port)), None)
    out = next((port for port in widget.outputs if fits(port, input)), None)
    if into is None or out is None:
        return []
    links = [
        Link.between(link.source, link.output, node, into.name),
        Link.between(node, out.name, link.target, link.input),
    ]
    return [] if any(refusal(workflow, new, widgets) for new in links) else links


def link_label(workflow: Workflow, link: Link, widgets: Widgets) -> str:
    """The names of the link's ports, where others could have been chosen."""
    output, input = ports_of(workflow, link, widgets)
    if output is None or input is None:
        return ""
    sender, receiver = (widgets[workflow.nodes[node].widget] for node in (link.source, link.target))
    names = []
    if sum(fits(port, input) for port in sender.outputs) > 1:
        names.append(output.title)
    if next((port for port in receiver.inputs if fits(output, port)), input) is not input:
        names.append(input.title)
    return " → ".join(names)
