"""The menu of the right mouse button."""

from __future__ import annotations

from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsItem, QMenu

from satsuma.app.canvas.link_item import LinkItem
from satsuma.app.canvas.node_item import NodeItem
from satsuma.app.canvas.note_items import ArrowItem, TextItem
from satsuma.core.graph.workflow import NoteColour

if TYPE_CHECKING:
    from satsuma.app.canvas.view import CanvasView

_COMMANDS: dict[type, str] = {
    NodeItem: "open_window link_to add_after rename duplicate copy delete help",
    LinkItem: "toggle_link delete",
    TextItem: "duplicate copy delete",
    ArrowItem: "duplicate copy delete",
    type(None): "add_widget add_note add_arrow paste select_all",
}
_SIZES = {"Small": 13, "Medium": 15, "Large": 20, "Heading": 28}


def context_menu(view: CanvasView, item: QGraphicsItem | None) -> QMenu:
    menu = QMenu(view)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    actions = {action.objectName(): action for action in view.actions()}
    menu.addActions([actions[name] for name in _COMMANDS[type(item)].split()])

    def add_choices(title: str, field: str, choices: dict[str, str] | dict[str, int]) -> None:
        submenu = menu.addMenu(title)
        for name, value in choices.items():
            action, change = submenu.addAction(name), {field: value}
            action.triggered.connect(
                lambda _=False, change=change: view.commands.restyle_notes(**change)
            )

    if isinstance(item, TextItem | ArrowItem):
        add_choices("Colour", "color", {name.capitalize(): name for name in get_args(NoteColour)})
    if isinstance(item, TextItem):
        add_choices("Text Size", "size", _SIZES)
    return menu
