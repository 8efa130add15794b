"""Edits: each takes a workflow and returns the changed one."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from satsuma.core import text
from satsuma.core.errors import SatsumaError
from satsuma.core.graph.layout import COLUMN, ROW
from satsuma.core.graph.linking import ports_of, refusal, splice_links
from satsuma.core.graph.widget import Widget, Widgets
from satsuma.core.graph.workflow import (
    FARTHEST,
    MOST_LINKS,
    MOST_NODES,
    MOST_NOTES,
    MOST_STEPS,
    Arrow,
    Link,
    Node,
    Note,
    Point,
    Workflow,
)

_TIGHTEST = COLUMN - 30


class Parts(NamedTuple):
    """Some of a workflow: nodes by ID, links by key and notes by place."""

    nodes: Collection[str] = ()
    links: Collection[tuple[str, str]] = ()
    notes: Collection[int] = ()


def snapped(x: float, y: float) -> Point:
    """Whole numbers, within what a file may hold."""
    x, y = (float(max(-FARTHEST, min(round(value), FARTHEST))) for value in (x, y))
    return x, y


def check_size(workflow: Workflow) -> Workflow:
    for noun, count, most in (
        ("nodes", len(workflow.nodes), MOST_NODES),
        ("links", len(workflow.links), MOST_LINKS),
        ("notes", len(workflow.notes), MOST_NOTES),
        ("steps", len(workflow.steps), MOST_STEPS),
    ):
        if count > most:
            raise SatsumaError(f"A workflow may have at most {most:,} {noun}.")
    return workflow


def add_node(
    workflow: Workflow, widget: Widget, position: Point, widgets: Widgets
) -> tuple[Workflow, str]:
    node = Node(id=widget.id, widget=widget.id, settings=widget.defaults(), position=(0, 0))
    grown, added = paste(workflow, Workflow({node.id: node}), position, widgets)
    return grown, next(iter(added.nodes))


def _change_nodes(workflow: Workflow, changes: Mapping[str, dict[str, Any]]) -> Workflow:
    changed = {key: workflow.nodes[key].model_copy(update=new) for key, new in changes.items()}
    return replace(workflow, nodes={**workflow.nodes, **changed})


def rename(workflow: Workflow, node: str, title: str) -> Workflow:
    return _change_nodes(workflow, {node: {"title": " ".join(title.split()) or None}})


def place(workflow: Workflow, positions: Mapping[str, Point]) -> Workflow:
    return _change_nodes(workflow, {n: {"position": snapped(*at)} for n, at in positions.items()})


def set_settings(workflow: Workflow, node: str, changes: Mapping[str, Any]) -> Workflow:
    return replace_settings(workflow, node, {**workflow.nodes[node].settings, **changes})


def replace_settings(workflow: Workflow, node: str, settings: Mapping[str, Any]) -> Workflow:
    return _change_nodes(workflow, {node: {"settings": to_jsonable_python(settings)}})


def add_link(workflow: Workflow, link: Link, widgets: Widgets) -> Workflow:
    """An input that takes one link gives up the one that it had."""
    if reason := refusal(workflow, link, widgets):
        raise SatsumaError(reason)
    input = ports_of(workflow, link, widgets)[1]
    takes_many = bool(input and input.many)
    rivals = [old.key for old in workflow.links if old.end == link.end and not takes_many]
    kept = remove(workflow, Parts(links=[*rivals, link.key]))
    return replace(kept, links=(*kept.links, link))


def enable_link(workflow: Workflow, key: tuple[str, str], enabled: bool) -> Workflow:
    change = {"enabled": enabled}
    links = (link.model_copy(update=change) if link.key == key else link for link in workflow.links)
    return replace(workflow, links=tuple(links))


def splice(workflow: Workflow, link: Link, node: str, widgets: Widgets) -> Workflow:
    """Put the node in the middle of the link, if it fits there, and push others aside for it."""
    for new in splice_links(workflow, widgets, link, node):
        workflow = add_link(remove(workflow, Parts(links=[link.key])), new, widgets)
        (x, y), (next_x, next_y) = (
            workflow.nodes[n].position or (0, 0) for n in (new.source, new.target)
        )
        if abs(next_y - y) < ROW and -COLUMN / 2 <= next_x - x < _TIGHTEST:
            workflow = move(
                workflow, Parts(workflow.downstream([new.target])), (x + _TIGHTEST - next_x, 0)
            )
    return workflow


def put_note(workflow: Workflow, note: Note, place: int | None = None) -> Workflow:
    """Add a note, or replace the one at that place."""
    place = len(workflow.notes) if place is None else place
    return replace(workflow, notes=(*workflow.notes[:place], note, *workflow.notes[place + 1 :]))


def move(workflow: Workflow, parts: Parts, by: Point) -> Workflow:
    def moved(point: Point | None) -> Point:
        x, y = point or (0, 0)
        return snapped(x + by[0], y + by[1])

    notes = list(workflow.notes)
    for at in parts.notes:
        points = ("start", "end") if isinstance(notes[at], Arrow) else ("position",)
        notes[at] = notes[at].model_copy(update={p: moved(getattr(notes[at], p)) for p in points})
    positions = {node: moved(workflow.nodes[node].position) for node in parts.nodes}
    return replace(place(workflow, positions), notes=tuple(notes))


def remove(workflow: Workflow, parts: Parts) -> Workflow:
    """A node takes its links with it."""
    gone_nodes, gone_links, gone_notes = set(parts.nodes), set(parts.links), set(parts.notes)
    return replace(
        workflow,
        nodes={key: node for key, node in workflow.nodes.items() if key not in gone_nodes},
        links=tuple(
            link
            for link in workflow.links
            if link.key not in gone_links and gone_nodes.isdisjoint((link.source, link.target))
        ),
        notes=tuple(note for at, note in enumerate(workflow.notes) if at not in gone_notes),
    )


def excerpt(workflow: Workflow, parts: Parts) -> Workflow:
    """Those nodes and notes, with the links among them."""
    other_notes = set(range(len(workflow.notes))) - set(parts.notes)
    rest = Parts(workflow.nodes.keys() - set(parts.nodes), (), other_notes)
    return replace(remove(workflow, rest), about={}, steps=())


def paste(
    workflow: Workflow, other: Workflow, by: Point, widgets: Widgets
) -> tuple[Workflow, Parts]:
    """Add another workflow, moved by so much, with IDs and titles that are still free."""
    other = move(other, Parts(other.nodes, (), range(len(other.notes))), by)
    nodes, new_id = dict(workflow.nodes), {}
    titles = {workflow.title_of(node, widgets) for node in nodes}
    for key, node in other.nodes.items():
        new_id[key] = text.unused_name(key[:90], nodes, "{}_{}")
        title = other.title_of(key, widgets)
        free = text.unused_name(title, titles)
        titles.add(free)
        change = {"id": new_id[key], "title": node.title if free == title else free}
        nodes[new_id[key]] = node.model_copy(update=change)
    links = [
        link.model_copy(
            update={
                "start": f"{new_id[link.source]}.{link.output}",
                "end": f"{new_id[link.target]}.{link.input}",
            }
        )
        for link in other.links
    ]
    notes = workflow.notes + other.notes
    added = Parts(list(new_id.values()), (), range(len(workflow.notes), len(notes)))
    return replace(workflow, nodes=nodes, links=(*workflow.links, *links), notes=notes), added


def follow_links(before: Workflow, after: Workflow, widgets: Widgets) -> Workflow:
    """Apply the settings that newly linked inputs ask for, and take back those of unlinked ones."""
    was, now = ({link.end for link in one.links if link.enabled} for one in (before, after))
    for end in sorted(was ^ now):
        node, _, name = end.rpartition(".")
        widget = widgets.get(after.nodes[node].widget) if node in after.nodes else None
        input = widget.input(name) if widget else None
        if widget is None or input is None or not input.sets or node not in before.nodes:
            continue
        if end in now:
            after = set_settings(after, node, input.sets)
        elif input.sets.items() <= after.nodes[node].settings.items():
            after = set_settings(after, node, {key: widget.defaults()[key] for key in input.sets})
    return after
