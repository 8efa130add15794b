"""Every command of the window, as one record each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence

from satsuma.app.canvas import keyboard, writing
from satsuma.app.drawing import of_canvas
from satsuma.app.window import exporting
from satsuma.app.window.copying import copy_picture, save_picture
from satsuma.core.graph.places import places_of
from satsuma.widgets.kit.plain import menu_text
from satsuma.widgets.kit.theme import DARK, theme

if TYPE_CHECKING:
    from satsuma.app.window.main_window import MainWindow

SEPARATOR = "-"
RECENT, LESSONS = "recent", "lessons"

MENUS = {
    "&File": "new new_window open recent lessons - save save_as save_with_data"
    " - report script save_picture - welcome quit",
    "&Edit": "undo redo - cut copy paste duplicate delete select_all - rename toggle_link"
    " - copy_picture",
    "&Canvas": "add_widget add_after link_to - add_note add_arrow"
    " - to_panel open_window arrange - pause cluster",
    "&Lesson": "present badges - next_step last_step - record_step change_step delete_step",
    "&View": "zoom_in zoom_out zoom_reset fit - toolbox dock find - dark",
    "&Help": "help about",
}
TOOLBAR = "new open save - undo redo - add_note add_arrow - arrange fit - pause"
TOOLBAR_END = "badges record_step present - toolbox dock dark"
EVERYWHERE = "undo redo save save_as pause quit present badges help"
"""These work in the panels' windows and in a presentation too."""


@dataclass(frozen=True)
class Action:
    id: str
    title: str
    run: Callable[[], object]
    shortcuts: str = ""
    """Separated by "; "."""
    icon: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    detail: Callable[[], str | None] = lambda: None
    """Words that follow the title, as in "Undo Add Tree"."""
    on_canvas: bool = False
    """Its keys work only while the canvas has the focus, since panels use them too."""

    def make(self, window: MainWindow) -> QAction:
        action = QAction(self.title, window, checkable=self.checked is not None)
        action.setObjectName(self.id)
        action.setShortcuts(QKeySequence.listFromString(self.shortcuts))
        action.triggered.connect(lambda: self.run())
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(self.title.replace("&", "") + (f" ({keys})" if keys else ""))
        return action

    def refresh(self, action: QAction) -> None:
        action.setEnabled(bool(self.enabled()))
        action.setText(f"{self.title} {menu_text((self.detail() or '')[:40])}".strip())
        if self.checked:
            action.setChecked(self.checked())


def window_actions(window: MainWindow) -> list[Action]:
    files, document, canvas = window.files, window.document, window.canvas
    commands, scene = canvas.commands, canvas.canvas_scene
    teaching, guide = window.teaching, window.teaching.guide
    OnCanvas = partial(Action, on_canvas=True)

    def undoable() -> str | None:
        return document.history.undo_label

    def redoable() -> str | None:
        return document.history.redo_label

    def anything() -> bool:
        return any(scene.selection())

    def copyable() -> bool:
        return bool(scene.selection().nodes or scene.selection().notes)

    def one_node() -> bool:
        return len(scene.selection().nodes) == 1

    return [
        Action("new", "&New", files.new, "Ctrl+N", "file-outline"),
        Action("new_window", "New &Window", window.another, "Ctrl+Shift+N"),
        Action("open", "&Open…", files.choose_and_open, "Ctrl+O", "folder-open-outline"),
        Action("save", "&Save", files.save, "Ctrl+S", "content-save-outline"),
        Action("save_as", "Save &As…", files.save_as, "Ctrl+Shift+S"),
        Action(
            "save_with_data",
            "Save a Copy with &Data…",
            files.save_copy_with_data,
            enabled=lambda: places_of(document.workflow, document.widgets),
        ),
        Action(
            "report",
            "Save a Re&port…",
            lambda: exporting.save_report(window, document, files.name),
            enabled=lambda: document.workflow.nodes,
        ),
        Action(
            "script",
            "Export to P&ython…",
            lambda: exporting.save_script(window, document, files.name),
            enabled=lambda: document.workflow.nodes,
        ),
        Action(
            "save_picture",
            "Save a Picture of the &Canvas…",
            lambda: save_picture(window, of_canvas(scene), document.folder / f"{files.name}.png"),
        ),
        Action(
            "copy_picture",
            "Copy a P&icture of the Canvas",
            lambda: copy_picture(of_canvas(scene)),
        ),
        Action("welcome", "W&elcome Screen", window.toggle_welcome, checked=window.shows_welcome),
        Action("quit", "&Quit", window.quit, "Ctrl+Q"),
        Action("undo", "&Undo", document.undo, "Ctrl+Z", "undo", undoable, detail=undoable),
        Action(
            "redo",
            "&Redo",
            document.redo,
            "Ctrl+Shift+Z; Ctrl+Y",
            "redo",
            redoable,
            detail=redoable,
        ),
        OnCanvas("cut", "Cu&t", commands.cut, "Ctrl+X", enabled=copyable),
        OnCanvas("copy", "&Copy", commands.copy, "Ctrl+C", enabled=copyable),
        OnCanvas("paste", "&Paste", canvas.paste, "Ctrl+V"),
        OnCanvas("duplicate", "D&uplicate", commands.duplicate, "Ctrl+D", enabled=copyable),
        OnCanvas("delete", "&Delete", commands.delete, "Del; Backspace", enabled=anything),
        OnCanvas("select_all", "Select &All", commands.select_all, "Ctrl+A"),
        OnCanvas(
            "rename",
            "Re&name",
            partial(writing.rename_selected, canvas),
            "F2",
            enabled=lambda: len(scene.selectedItems()) == 1 and copyable(),
        ),
        OnCanvas(
            "toggle_link",
            "Link Is &On",
            commands.toggle_links,
            "Ctrl+E",
            enabled=lambda: scene.selection().links,
            checked=commands.links_are_on,
        ),
        OnCanvas("add_widget", "Add &Widget…", canvas.offer_widgets, "Space"),
        OnCanvas(
            "add_after",
            "Add a Widget A&fter It…",
            partial(keyboard.add_after, canvas),
            "Shift+Space",
            enabled=one_node,
        ),
        OnCanvas(
            "link_to", "Link It &To…", partial(keyboard.offer_links, canvas), "L", enabled=one_node
        ),
        Action(
            "to_panel", "&Go to the Panel, or Back", window.switch_focus, "Ctrl+Return; Ctrl+Enter"
        ),
        OnCanvas("add_note", "Add &Note", partial(writing.add_note, canvas), "N", "format-text"),
        OnCanvas(
            "add_arrow",
            "Draw &Arrow",
            canvas.toggle_arrow_tool,
            "A",
            "arrow-top-right",
            checked=lambda: canvas.draws_arrow,
        ),
        OnCanvas(
            "open_window",
            "&Open in a Window",
            canvas.open_selected,
            "Return; Enter",
            enabled=one_node,
        ),
        Action("arrange", "&Lay Out Automatically", canvas.arrange, "Ctrl+L", "auto-fix"),
        Action(
            "pause",
            "&Pause",
            document.toggle_pause,
            "Ctrl+P",
            "pause",
            checked=lambda: document.paused,
        ),
        Action("cluster", "Compute on a &Cluster…", window.choose_cluster),
        Action("present", "&Present", teaching.toggle_presenting, "F5", "presentation-play"),
        Action(
            "badges",
            "Show &Badges",
            lambda: document.show_badges(not document.shows_badges),
            "F6",
            "flag-outline",
            checked=lambda: document.shows_badges,
        ),
        Action("next_step", "&Next Step", guide.forward, "Ctrl+Right", enabled=lambda: guide.count),
        Action("last_step", "Step Bac&k", guide.back, "Ctrl+Left", enabled=lambda: guide.place > 0),
        Action("record_step", "&Record a Step…", teaching.record, "Ctrl+R", "playlist-plus"),
        Action(
            "change_step",
            "Record This Step &Again…",
            lambda: teaching.record(instead=True),
            enabled=lambda: guide.count,
        ),
        Action("delete_step", "&Delete This Step", guide.remove, enabled=lambda: guide.count),
        Action("zoom_in", "Zoom &In", lambda: canvas.zoom_by(1.2), "Ctrl++; Ctrl+="),
        Action("zoom_out", "Zoom &Out", lambda: canvas.zoom_by(1 / 1.2), "Ctrl+-"),
        Action("zoom_reset", "&Actual Size", lambda: canvas.zoom_by(1 / canvas.zoom), "Ctrl+0"),
        Action("fit", "&Fit", canvas.fit, "Ctrl+1", "fit-to-screen-outline"),
        Action(
            "toolbox",
            "&Toolbox",
            window.toggle_toolbox,
            "Ctrl+B",
            "dock-left",
            checked=lambda: not window.toolbox.isHidden(),
        ),
        Action(
            "dock",
            "&Panel",
            window.toggle_dock,
            "Ctrl+J",
            "dock-right",
            checked=lambda: not window.panels.isHidden(),
        ),
        Action("help", "&Help on This Widget", window.explain, "F1"),
        Action("about", "&About Satsuma", window.tell_version),
        Action("find", "&Search Widgets", window.find_widget, "Ctrl+F"),
        Action(
            "dark",
            "&Dark Theme",
            window.toggle_theme,
            "",
            "weather-night",
            checked=lambda: theme() is DARK,
        ),
    ]
