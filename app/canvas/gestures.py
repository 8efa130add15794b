"""Drags on the canvas. Each shows a preview while it lasts, and makes one edit when it ends."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from satsuma.app.canvas.link_item import LinkItem
from satsuma.app.canvas.node_item import CARD
from satsuma.app.canvas.note_items import ArrowItem, NoteItem
from satsuma.app.canvas.ports import NodePort
from satsuma.app.canvas.routing import course
from satsuma.core.graph import edits
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.linking import ports_of, refusal
from satsuma.core.graph.widget import Input
from satsuma.core.graph.workflow import Arrow, Link, Workflow

if TYPE_CHECKING:
    from satsuma.app.canvas.view import CanvasView


class Gesture(ABC):
    """It is made once the mouse has really moved, so a click starts none."""

    def __init__(self, view: CanvasView, start: QPointF) -> None:
        self.view, self.scene, self.document, self.start = (
            view,
            view.canvas_scene,
            view.document,
            start,
        )

    @abstractmethod
    def move(self, to: QPointF) -> None: ...

    def drop(self, at: QPointF) -> None:
        """Make the edit. `clear` has been called."""
        return

    def clear(self) -> None:
        """Take the preview away."""
        self.scene.mirror()


class Pan(Gesture):
    def move(self, to: QPointF) -> None:
        self.view.pan_by((to - self.start) * self.view.zoom)

    def clear(self) -> None:
        """Nothing was drawn."""


class Move(Gesture):
    def __init__(self, view: CanvasView, start: QPointF) -> None:
        super().__init__(view, start)
        self._parts, workflow = self.scene.selection(), self.document.workflow
        nodes = [self.scene.nodes[node] for node in self._parts.nodes]
        items = [*nodes, *(self.scene.notes[place] for place in self._parts.notes)]
        self._origins = [(item, item.pos()) for item in items]
        self._links = [
            link
            for n in self._parts.nodes
            for link in workflow.links_into(n) + workflow.links_out_of(n)
        ]
        self._lone = nodes[0] if len(nodes) == len(items) == 1 else None
        self._splice: Link | None = None

    def move(self, to: QPointF) -> None:
        for item, origin in self._origins:
            item.setPos(origin + to - self.start)
        self.scene.route(self._links)
        if self._lone:
            centre = self._lone.pos() + CARD.center()
            self._splice = self.view.commands.splice_under(
                centre, self.document.workflow, self._lone.node
            )
            self.scene.target_link(self._splice)

    def clear(self) -> None:
        self.scene.target_link(None)
        super().clear()

    def drop(self, at: QPointF) -> None:
        by = at - self.start
        workflow = edits.move(self.document.workflow, self._parts, (by.x(), by.y()))
        if self._splice and self._lone:
            workflow = edits.splice(workflow, self._splice, self._lone.node, self.document.widgets)
        self.document.edit("Splice" if self._splice else "Move", lambda _: workflow)


class Reshape(Gesture):
    """Dragging a note's edge or an arrow's end."""

    def __init__(self, view: CanvasView, start: QPointF, item: NoteItem, handle: str) -> None:
        super().__init__(view, start)
        self._item, self._handle = item, handle

    def move(self, to: QPointF) -> None:
        self._item.show_note(self._item.dragged(self._handle, to))  # type: ignore[arg-type]

    def drop(self, at: QPointF) -> None:
        note, place = self._item.dragged(self._handle, at), self.scene.notes.index(self._item)
        self.document.edit("Change note", lambda workflow: edits.put_note(workflow, note, place))


class DrawArrow(Gesture):
    def __init__(self, view: CanvasView, start: QPointF) -> None:
        super().__init__(view, start)
        point = edits.snapped(start.x(), start.y())
        self._item = ArrowItem(Arrow(start=point, end=point))
        self.scene.addItem(self._item)

    def move(self, to: QPointF) -> None:
        self._item.show_note(self._item.dragged("end", to))

    def clear(self) -> None:
        self.scene.removeItem(self._item)
        self.view.toggle_arrow_tool()

    def drop(self, at: QPointF) -> None:
        self.document.edit("Draw arrow", lambda workflow: edits.put_note(workflow, self._item.note))


class DrawLink(Gesture):
    """Dragging a new link from a port, or the loose end of one that was `unplugged`."""

    def __init__(
        self, view: CanvasView, start: QPointF, held: NodePort, unplugged: Link | None = None
    ) -> None:
        super().__init__(view, start)
        self._held, self._unplugged = held, unplugged
        self._workflow: Workflow = edits.remove(
            self.document.workflow, Parts(links=[unplugged.key] if unplugged else [])
        )
        self._item = LinkItem(held.port.type)
        self._item.setZValue(3)
        self._cards = self.scene.cards()
        self.scene.addItem(self._item)
        if unplugged:
            self.scene.links[unplugged.key].hide()
        for node, item in self.scene.nodes.items():
            ports = (NodePort(node, port) for port in item.ports)
            item.lit = [one.port for one in ports if isinstance(self._to_port(one), Link)]
        self.scene.nodes[held.node].lit = None
        self.scene.update()

    def _to_port(self, other: NodePort) -> Link | str:
        if other.is_output == self._held.is_output:
            return "A link joins an output, on the right of a node, to an input on the left."
        source, target = (self._held, other) if self._held.is_output else (other, self._held)
        link = Link.between(source.node, source.port.name, target.node, target.port.name)
        return refusal(self._workflow, link, self.document.widgets) or link

    def _meaning(self, at: QPointF) -> Link | str | None:
        """The link that dropping there would make, or why it would not. None over empty space."""
        port, node = self.scene.port_at(at), self.scene.node_at(at)
        if port and port.is_output != self._held.is_output:
            return self._to_port(port)
        other = node.node if node else port.node if port else None
        return self.view.commands.link_between(self._workflow, self._held, other) if other else None

    def move(self, to: QPointF) -> None:
        meaning, held = self._meaning(to), self._held
        ends = [self.scene.nodes[held.node].anchor(held.port, held.is_output), to]
        start, end = ends if held.is_output else ends[::-1]
        self._item.channel, self._item.is_empty = held.port.type, not isinstance(meaning, Link)
        if isinstance(meaning, Link):
            output, input = ports_of(self._workflow, meaning, self.document.widgets)
            assert output is not None and input is not None
            source, target = self.scene.nodes[meaning.source], self.scene.nodes[meaning.target]
            self._item.channel = output.type
            start, end = source.anchor(output, True), target.anchor(input, False)
            self.view.hint.say(f"{output.title} → {input.title}", to)
        elif meaning is None:
            self.view.hint.say(
                "Let go to remove the link" if self._unplugged else "Let go to add a widget", to
            )
        elif (
            under := self.scene.port_at(to) or self.scene.node_at(to)
        ) and under.node != held.node:
            self.view.hint.say(meaning, to, refusal=True)
        else:
            self.view.hint.hide()
        self._item.set_curve(course(start, end, self._cards))

    def clear(self) -> None:
        self.scene.removeItem(self._item)
        for item in self.scene.nodes.values():
            item.lit = None
        if self._unplugged and self._unplugged.key in self.scene.links:
            self.scene.links[self._unplugged.key].show()
        self.view.hint.hide()
        self.scene.update()

    def drop(self, at: QPointF) -> None:
        meaning = self._meaning(at)
        if isinstance(meaning, str):
            self.document.refused.emit(meaning)
        elif meaning is None and self._unplugged:
            self.document.edit("Remove link", lambda _: self._workflow)
        elif meaning is None:
            self.view.offer_widgets(at, self._held)
        elif not (self._unplugged and meaning.key == self._unplugged.key):
            self.document.edit(
                "Link", lambda _: edits.add_link(self._workflow, meaning, self.document.widgets)
            )


def on_handle(view: CanvasView, at: QPointF) -> Callable[[], Gesture] | None:
    """What a drag would do from a spot that selects nothing: a port, a handle, the arrow tool."""
    scene = view.canvas_scene
    if view.draws_arrow:
        return partial(DrawArrow, view, at)
    for note in (scene.notes[place] for place in scene.selection().notes):
        for handle, centre in note.handles().items():
            if (note.pos() + centre - at).manhattanLength() <= 14:
                return partial(Reshape, view, at, note, handle)
    port = scene.port_at(at)
    if port is None:
        return None
    plugged = [
        link
        for link in view.document.workflow.links_into(port.node)
        if link.input == port.port.name
    ]
    if plugged and isinstance(port.port, Input) and not port.port.many:
        return partial(_unplug, view, at, plugged[0], True)
    return partial(DrawLink, view, at, port)


def on_item(view: CanvasView, at: QPointF, item: QGraphicsItem) -> Callable[[], Gesture]:
    """A link comes loose at its nearer end. Anything else moves."""
    for link in view.document.workflow.links:
        if (drawn := view.canvas_scene.links[link.key]) is item:
            start, end = ((drawn.curve.pointAtPercent(t) - at).manhattanLength() for t in (0, 1))
            return partial(_unplug, view, at, link, end <= start)
    return partial(Move, view, at)


def _unplug(view: CanvasView, at: QPointF, link: Link, at_input: bool) -> Gesture:
    output, input = ports_of(view.document.workflow, link, view.document.widgets)
    node, port = (link.source, output) if at_input else (link.target, input)
    return DrawLink(view, at, NodePort(node, port), link) if port else Move(view, at)
