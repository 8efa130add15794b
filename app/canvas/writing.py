"""Typing on the canvas: titles and notes. The edit is made when the typing ends."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from satsuma.app.canvas.node_item import TITLE
from satsuma.app.canvas.note_items import TextItem
from satsuma.app.window.document import Document
from satsuma.core.graph import edits
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.workflow import LONGEST_NOTE, TextNote, Workflow
from satsuma.widgets.kit.text_box import InlineEditor

if TYPE_CHECKING:
    from satsuma.app.canvas.view import CanvasView


def rename_selected(view: CanvasView) -> None:
    scene, document = view.canvas_scene, view.document
    for note in (scene.notes[place] for place in scene.selection().notes):
        if isinstance(note, TextItem):
            write_in(view, note, "Change note")
    for node in scene.selection().nodes:
        over = view.mapFromScene(TITLE.translated(scene.nodes[node].pos())).boundingRect()
        InlineEditor(view, document.title_of(node), over, partial(_set_title, document, node))


def _set_title(document: Document, node: str, title: str) -> None:
    if node in document.workflow.nodes:
        document.edit("Rename", lambda workflow: edits.rename(workflow, node, title))


def add_note(view: CanvasView) -> None:
    at = view.pointer() or view.visible_area.center() - QPointF(110, 20)
    note, writing = TextNote(text="", position=edits.snapped(at.x(), at.y())), object()
    if view.document.edit("Add note", lambda workflow: edits.put_note(workflow, note), writing):
        item = view.canvas_scene.notes[-1]
        assert isinstance(item, TextItem)
        write_in(view, item, "Add note", writing)


def write_in(view: CanvasView, item: TextItem, label: str, gesture: object = None) -> None:
    """A note that is left empty is removed."""
    scene, document = view.canvas_scene, view.document

    def store(words: str) -> None:
        if item not in scene.notes:
            return
        place, note = (
            scene.notes.index(item),
            item.note.model_copy(update={"text": words[:LONGEST_NOTE]}),
        )
        if words.strip():
            document.edit(label, lambda flow: edits.put_note(flow, note, place), gesture)
        else:
            document.edit(label, lambda flow: edits.remove(flow, Parts(notes=[place])), gesture)

    scene.select(Parts())
    view.setFocus()
    item.edit(store)


def with_typing(view: CanvasView) -> Workflow:
    """The workflow, with the words of a note that is still being written."""
    for place, item in enumerate(view.canvas_scene.notes):
        if isinstance(item, TextItem) and item.is_editing:
            note = item.note.model_copy(update={"text": item.toPlainText()[:LONGEST_NOTE]})
            return edits.put_note(view.document.workflow, note, place)
    return view.document.workflow
