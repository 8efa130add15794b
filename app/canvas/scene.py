"""The items that mirror a document. They never change it."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QPointF, QRect, QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from satsuma.app.canvas.link_item import LinkItem
from satsuma.app.canvas.node_item import CARD, NodeItem
from satsuma.app.canvas.note_items import ArrowItem, NoteItem, TextItem
from satsuma.app.canvas.ports import NodePort
from satsuma.app.canvas.routing import as_obstacles, course
from satsuma.app.window.document import Document
from satsuma.core.arrays import Floats
from satsuma.core.graph.blame import links_at_fault
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.linking import link_label, ports_of
from satsuma.core.graph.workflow import Link, TextNote

_REACH = QPointF(14, 14)


class CanvasScene(QGraphicsScene):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.nodes: dict[str, NodeItem] = {}
        self.links: dict[tuple[str, str], LinkItem] = {}
        self.notes: list[NoteItem] = []
        self._routed: object = None
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        document.changed.connect(self.mirror)
        document.states_changed.connect(self._show_states)
        self.mirror()

    def mirror(self) -> None:
        with QSignalBlocker(self):  # the document's own signal announces the change
            self._mirror_nodes()
            self._mirror_links()
            self._mirror_notes()
        self.update()

    def _mirror_nodes(self) -> None:
        document = self.document
        for gone in self.nodes.keys() - document.workflow.nodes.keys():
            self.removeItem(self.nodes.pop(gone))
        for key, node in document.workflow.nodes.items():
            if key not in self.nodes:
                self.nodes[key] = NodeItem(key, document.widget_of(key), document.state_of(key))
                self.addItem(self.nodes[key])
            item = self.nodes[key]
            item.title, item.linked = document.title_of(key), set()
            item.messages = document.messages_of(key)
            item.setPos(*(node.position or (0, 0)))

    def _mirror_links(self) -> None:
        workflow, widgets = self.document.workflow, self.document.widgets
        for gone in self.links.keys() - {link.key for link in workflow.links}:
            self.removeItem(self.links.pop(gone))
        for link in workflow.links:
            output, input = ports_of(workflow, link, widgets)
            if link.key not in self.links:
                self.links[link.key] = LinkItem(output.type if output else object)
                self.links[link.key].setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
                self.addItem(self.links[link.key])
            item = self.links[link.key]
            item.label, item.is_on = link_label(workflow, link, widgets), link.enabled
            item.is_at_fault = False
            self.nodes[link.source].linked.update(filter(None, [output]))
            self.nodes[link.target].linked.update(filter(None, [input]))
        places = [(key, node.position) for key, node in workflow.nodes.items()]
        if (places, workflow.links) != self._routed:  # most edits move nothing
            self.route(workflow.links)
            self._routed = places, workflow.links
        self._show_flow(workflow.links)

    def _mirror_notes(self) -> None:
        notes = self.document.workflow.notes
        for place, (item, note) in enumerate(zip(self.notes, notes, strict=False)):
            if item.note.kind != note.kind:
                self._drop_notes_from(place)
                break
            item.show_note(note)  # type: ignore[arg-type]
        self._drop_notes_from(len(notes))
        for note in notes[len(self.notes) :]:
            self.notes.append(TextItem(note) if isinstance(note, TextNote) else ArrowItem(note))
            self.addItem(self.notes[-1])

    def _drop_notes_from(self, place: int) -> None:
        while len(self.notes) > place:
            self.removeItem(self.notes.pop())

    def cards(self) -> Floats:
        return as_obstacles(CARD.translated(item.pos()) for item in self.nodes.values())

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Labels go on top, so that no other link crosses them out."""
        for link in self.links.values():
            if link.isVisible() and (link.label or not link.is_on):
                link.paint_label(painter)

    def route(self, links: Iterable[Link]) -> None:
        """Draw those links between where their nodes' items are now."""
        self._routed = None
        cards = self.cards()
        for link in links:
            output, input = ports_of(self.document.workflow, link, self.document.widgets)
            start = self.nodes[link.source].anchor(output, is_output=True)
            end = self.nodes[link.target].anchor(input, is_output=False)
            self.links[link.key].set_curve(course(start, end, cards))

    def _show_flow(self, links: Iterable[Link]) -> None:
        for link in links:
            outputs = self.document.state_of(link.source).result.outputs
            item, is_empty = self.links[link.key], outputs.get(link.output) is None
            if item.is_empty != is_empty:
                item.is_empty = is_empty
                item.update()

    def _show_states(self, nodes: set[str]) -> None:
        for node in nodes & self.nodes.keys():
            self.nodes[node].state = self.document.state_of(node)
            self.nodes[node].prepareGeometryChange()
            self.nodes[node].messages = self.document.messages_of(node)
            self.nodes[node].update()
            self._show_flow(self.document.workflow.links_out_of(node))

    def stress(self, nodes: Collection[str]) -> None:
        for node, item in self.nodes.items():
            item.is_stressed = node in nodes
        self.update()

    def blame(self, node: str | None) -> None:
        """Light the links that are at fault for the node's badges. None puts them out."""
        document, found = self.document, set[tuple[str, str]]()
        for message in document.messages_of(node) if node else ():
            if node and message.badge:
                found |= links_at_fault(
                    document.workflow,
                    node,
                    message.badge,
                    lambda n: document.state_of(n).result.outputs,
                )
        for key, item in self.links.items():
            item.is_at_fault = key in found
        self.update()

    def selection(self) -> Parts:
        return Parts(
            [key for key, item in self.nodes.items() if item.isSelected()],
            [key for key, item in self.links.items() if item.isSelected()],
            [place for place, item in enumerate(self.notes) if item.isSelected()],
        )

    def select(self, parts: Parts) -> None:
        with QSignalBlocker(self):
            for key, node in self.nodes.items():
                node.setSelected(key in parts.nodes)
            for ends, link in self.links.items():
                link.setSelected(ends in parts.links)
            for place, note in enumerate(self.notes):
                note.setSelected(place in parts.notes)
        self.selectionChanged.emit()

    def item_at(self, point: QPointF) -> QGraphicsItem | None:
        return next(iter(self.items(point)), None)

    def node_at(self, point: QPointF) -> NodeItem | None:
        return next((item for item in self.items(point) if isinstance(item, NodeItem)), None)

    def port_at(self, point: QPointF) -> NodePort | None:
        for item in self.items(QRectF(point - _REACH, point + _REACH)):
            if isinstance(item, NodeItem) and (port := item.port_at(point)):
                return NodePort(item.node, port)
        return None

    def links_in(self, area: QRectF) -> list[Link]:
        """Those that pass through the area, the nearest to its centre first."""
        crossing = {item for item in self.items(area) if isinstance(item, LinkItem)}
        links = [link for link in self.document.workflow.links if self.links[link.key] in crossing]

        def distance(link: Link) -> float:
            curve = self.links[link.key].curve
            return min(
                (curve.pointAtPercent(at / 40) - area.center()).manhattanLength()
                for at in range(41)
            )

        return sorted(links, key=distance)

    def target_link(self, link: Link | None) -> None:
        for key, item in self.links.items():
            if item.is_targeted != (link is not None and key == link.key):
                item.is_targeted = not item.is_targeted
                item.update()
