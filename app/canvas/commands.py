"""What the menus and gestures do to the document and to the canvas' selection."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtWidgets import QApplication

from satsuma.app.canvas.node_item import CARD
from satsuma.app.canvas.ports import NodePort
from satsuma.app.canvas.scene import CanvasScene
from satsuma.app.data_files import file_node
from satsuma.core import SatsumaError
from satsuma.core.data.readers.source import is_address
from satsuma.core.graph import edits
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.file import dump_workflow, parse_workflow
from satsuma.core.graph.layout import COLUMN, ROW
from satsuma.core.graph.linking import sensible_link, splice_links
from satsuma.core.graph.widget import Widget
from satsuma.core.graph.workflow import Link, Workflow

_PASTE_STEP = 36


class Commands:
    def __init__(self, scene: CanvasScene, reveal: Callable[[Parts, Sequence[str]], None]) -> None:
        """`reveal` selects new parts and brings them, and some other nodes, into view."""
        self._scene, self._document, self._reveal = scene, scene.document, reveal

    def add_node(
        self,
        widget: Widget,
        centre: QPointF,
        link_to: NodePort | None = None,
        splice: Link | None = None,
    ) -> None:
        """One step adds the node, and links it to a port or splices it into a link."""
        corner, widgets = centre - CARD.center(), self._document.widgets
        workflow, node = edits.add_node(
            self._document.workflow, widget, (corner.x(), corner.y()), widgets
        )
        if link_to and isinstance(link := self.link_between(workflow, link_to, node), Link):
            workflow = edits.add_link(workflow, link, widgets)
        if splice:
            workflow = edits.splice(workflow, splice, node, widgets)
        if self._document.edit(f"Add {widget.name}", lambda _: workflow):
            self._reveal(Parts(nodes=[node]), [splice.target] if splice else [])

    def link_between(self, workflow: Workflow, held: NodePort, node: str) -> Link | str:
        """The sensible link between a port and another node, or why there is none."""
        widgets = self._document.widgets
        if held.is_output:
            return sensible_link(workflow, widgets, held.node, node, output=held.port.name)
        return sensible_link(workflow, widgets, node, held.node, input=held.port.name)

    def splice_under(self, centre: QPointF, workflow: Workflow, node: str) -> Link | None:
        """The link under a card there that the node could be put into. It must have none yet."""
        if workflow.links_into(node) or workflow.links_out_of(node):
            return None
        links = self._scene.links_in(
            CARD.adjusted(20, 14, -20, -14).translated(centre - CARD.center())
        )
        widgets = self._document.widgets
        return next((link for link in links if splice_links(workflow, widgets, link, node)), None)

    def splice_for_new(self, widget: Widget, centre: QPointF) -> Link | None:
        trial = edits.add_node(self._document.workflow, widget, (0, 0), self._document.widgets)
        return self.splice_under(centre, *trial)

    def free_place(self, visible: QRectF) -> QPointF:
        """The centre for a node that was not dropped anywhere: right of the selected one."""
        selected = [self._scene.nodes[node] for node in self._scene.selection().nodes]
        start = (
            selected[-1].pos() + QPointF(COLUMN, 0)
            if selected
            else QPointF(visible.left() + 30, visible.center().y() - ROW)
        )
        room = CARD + QMarginsF(10, 10, 10, 10)
        taken = [
            item.sceneBoundingRect() for item in (*self._scene.nodes.values(), *self._scene.notes)
        ]
        while any(box.intersects(room.translated(start)) for box in taken):
            start += QPointF(0, ROW / 2)
        return start + CARD.center()

    def select_all(self) -> None:
        self._scene.select(
            Parts(set(self._scene.nodes), set(self._scene.links), range(len(self._scene.notes)))
        )

    def delete(self) -> None:
        parts = self._scene.selection()
        self._scene.select(Parts())
        self._document.edit("Delete", lambda workflow: edits.remove(workflow, parts))

    def copy(self) -> None:
        """As the text of a workflow, so that it pastes into another window too."""
        part = edits.excerpt(self._document.workflow, self._scene.selection())
        QApplication.clipboard().setText(dump_workflow(part).decode())

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self, centre: QPointF) -> None:
        """Nodes and notes go where they were copied from. A table or an address goes there."""
        words = QApplication.clipboard().text()
        try:
            if words.lstrip().startswith("{"):
                self._insert(parse_workflow(words.encode(), self._document.widgets)[0], "Paste")
            elif "\n" in words.strip():
                self.add_part(file_node(pasted=words), "Paste table", centre)
            elif is_address(words.strip()):
                self.add_data(words.strip(), centre)
            else:
                raise SatsumaError("The clipboard holds no nodes, notes or table.")
        except SatsumaError as error:
            self._document.refused.emit(str(error))

    def add_data(self, place: str, centre: QPointF) -> None:
        self._document.allow(place)
        self.add_part(file_node(place), "Add File", centre)

    def add_part(self, part: Workflow, label: str, centre: QPointF) -> None:
        corner = centre - CARD.center()
        self._insert(edits.move(part, Parts(part.nodes), (corner.x(), corner.y())), label)

    def duplicate(self) -> None:
        self._insert(edits.excerpt(self._document.workflow, self._scene.selection()), "Duplicate")

    def _insert(self, part: Workflow, label: str) -> None:
        workflow = self._document.workflow
        taken = {node.position for node in workflow.nodes.values()}
        places = [node.position for node in part.nodes.values() if node.position]
        step = 0 if places else _PASTE_STEP
        while any((x + step, y + step) in taken for x, y in places):
            step += _PASTE_STEP
        grown, added = edits.paste(workflow, part, (step, step), self._document.widgets)
        if self._document.edit(label, lambda _: grown):
            self._reveal(added, [])

    def links_are_on(self) -> bool:
        return all(self._scene.links[key].is_on for key in self._scene.selection().links)

    def toggle_links(self) -> None:
        workflow, on = self._document.workflow, not self.links_are_on()
        for key in self._scene.selection().links:
            workflow = edits.enable_link(workflow, key, on)
        self._document.edit("Switch link on" if on else "Switch link off", lambda _: workflow)

    def restyle_notes(self, **changes: object) -> None:
        workflow = self._document.workflow
        for place in self._scene.selection().notes:
            note = workflow.notes[place]
            if changes.keys() <= type(note).model_fields.keys():
                workflow = edits.put_note(workflow, note.model_copy(update=changes), place)
        self._document.edit("Change note", lambda _: workflow)

    def nudge(self, x: float, y: float) -> None:
        parts = self._scene.selection()
        self._document.edit("Move", lambda workflow: edits.move(workflow, parts, (x, y)))
