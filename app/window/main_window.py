"""The one window: toolbox, canvas and dock, or else the welcome screen."""

from collections.abc import Iterable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QInputDialog,
    QMainWindow,
    QMenu,
    QMessageBox,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from satsuma.app.canvas.view import CanvasView
from satsuma.app.canvas.writing import with_typing
from satsuma.app.lesson.step_bar import StepBar
from satsuma.app.lesson.teaching import Teaching
from satsuma.app.window import actions
from satsuma.app.window.document import Document
from satsuma.app.window.files import Files
from satsuma.app.window.help import Help
from satsuma.app.window.node_panel import NodePanel
from satsuma.app.window.panels import Panels
from satsuma.app.window.preferences import Preferences
from satsuma.app.window.recovery import Draft, Recovery
from satsuma.app.window.welcome import Welcome
from satsuma.app.window.widget_list import WidgetList
from satsuma.core.cluster import use_cluster
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.file import View
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Workflow
from satsuma.widgets.kit.plain import menu_text
from satsuma.widgets.kit.theme import DARK, apply_theme, icon, theme
from satsuma.workflows import LESSONS, about_lesson

_TOOLBOX_WIDTH, _DOCK_WIDTH = 192, 440
_CASCADE = QPoint(36, 36)


class MainWindow(QMainWindow):
    opened: ClassVar[list["MainWindow"]] = []

    def __init__(self, preferences: Preferences, widgets: Widgets) -> None:
        super().__init__()
        self.opened.append(self)
        self.preferences = preferences
        use_cluster(preferences.cluster)
        self.document = Document(widgets, preferences.allowed)
        self.document.place_allowed.connect(preferences.allow)
        self.files = Files(self, self.document, preferences, self.view)
        self.canvas = CanvasView(self.document)
        self.panels = Panels(self.document)
        self.teaching = Teaching(self)
        self.recovery = Recovery(self.document, preferences.unsaved_folder, self._unsaved_work)
        self._middle = QVBoxLayout(middle := QWidget())
        self._middle.setContentsMargins(0, 0, 0, 0)
        self._middle.setSpacing(0)
        self._middle.addWidget(self.canvas, 1)
        self.step_bar = self._add_step_bar()
        self.toolbox, self.welcome = self._make_toolbox(), Welcome(self.files, preferences)
        self._workspace, self._pages = (
            QSplitter(handleWidth=1, childrenCollapsible=False),
            QStackedWidget(),
        )
        for part in (self.toolbox, middle, self.panels):
            self._workspace.addWidget(part)
        self._workspace.setStretchFactor(1, 1)
        self._workspace.setSizes([_TOOLBOX_WIDTH, 1, _DOCK_WIDTH])
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self._workspace)
        self.setAttribute(Qt.WidgetAttribute.WA_AlwaysShowToolTips)
        self.setCentralWidget(self._pages)
        self._records = actions.window_actions(self)
        self.commands = {record.id: record.make(self) for record in self._records}
        self._toolbar = self._make_menus_and_toolbar()

        self.document.changed.connect(self._on_edit)
        self.files.opened.connect(self._on_opened)
        self.canvas.canvas_scene.selectionChanged.connect(self._refresh)
        self.teaching.guide.changed.connect(self._refresh)
        self.canvas.tool_changed.connect(self._refresh)
        self.canvas.node_chosen.connect(self.panels.show_node)
        self.canvas.node_opened.connect(self.panels.pop_out)
        self.canvas.workflow_dropped.connect(self.files.open, Qt.ConnectionType.QueuedConnection)
        self.files.data_chosen.connect(lambda path: self.canvas.add_data([str(path)]))
        self.setAcceptDrops(True)
        self.panels.wanted.connect(self._show_dock)
        self.resize(QSize(1440, 860).boundedTo(self.screen().availableSize() - QSize(4, 28)))
        self.restoreGeometry(preferences.geometry)
        self._paint_icons()
        self._refresh()

    def view(self) -> View:
        selected = tuple(self.canvas.canvas_scene.selection().nodes)
        lesson = {"step": max(self.teaching.guide.place, 0), "badges": self.document.shows_badges}
        return self.panels.view().model_copy(update={"selected": selected, **lesson})

    def another(self) -> "MainWindow":
        window = type(self)(self.preferences, self.document.widgets)
        window.move(self.pos() + _CASCADE)
        window.show()
        return window

    def free_window(self) -> "MainWindow":
        """This one, unless it holds anything."""
        return self.another() if self.document.workflow != Workflow() else self

    @classmethod
    def quit(cls) -> None:
        for window in reversed(cls.opened.copy()):
            if not window.close():
                return

    def _unsaved_work(self) -> Draft | None:
        workflow = with_typing(self.canvas)
        is_unsaved = self.document.is_modified or workflow != self.document.workflow
        return self.files.draft(workflow) if is_unsaved else None

    def explain(self) -> None:
        """The widget whose panel has the focus, or else the selected one."""
        focus, nodes = QApplication.focusWidget(), list(self.canvas.canvas_scene.selection().nodes)
        while focus and not isinstance(focus, NodePanel):
            focus = focus.parentWidget()
        nodes = [focus.node] if isinstance(focus, NodePanel) else nodes
        widget = self.document.widget_of(nodes[0]) if nodes and not self.shows_welcome() else None
        Help(self, widget, lambda lesson: self.free_window().files.open(lesson))

    def tell_version(self) -> None:
        QMessageBox.about(
            self, "About Satsuma", f"Satsuma {version('satsuma')}, under the MIT licence."
        )

    def switch_focus(self) -> None:
        if self.canvas.hasFocus() and self.panels.docked:
            self._show_dock()
            self.panels.docked.focus_first()
        else:
            self.canvas.setFocus()

    def show_stage(self, stage: QWidget | None) -> None:
        """In place of all else. None brings the canvas back."""
        if stage:
            self._pages.addWidget(stage)
        else:
            self._middle.addWidget(self.canvas, 1)
            self.canvas.show()
            self.canvas.fit()
            self.canvas.setFocus()
        self._pages.setCurrentWidget(stage or self._workspace)
        self.menuBar().setVisible(stage is None)
        self._refresh()

    def shows_welcome(self) -> bool:
        return self._pages.currentWidget() is self.welcome

    def toggle_welcome(self) -> None:
        self._pages.setCurrentWidget(self._workspace if self.shows_welcome() else self.welcome)
        self._refresh()

    def toggle_toolbox(self) -> None:
        self.toolbox.setHidden(not self.toolbox.isHidden())
        self._refresh()

    def toggle_dock(self) -> None:
        self.panels.setHidden(not self.panels.isHidden())
        self._refresh()

    def find_widget(self) -> None:
        self._pages.setCurrentWidget(self._workspace)
        self.toolbox.show()
        self.toolbox.search.setFocus()
        self._refresh()

    def choose_cluster(self) -> None:
        words = "The address of a Dask scheduler to send your data to, or nothing to compute here:"
        address, is_given = QInputDialog.getText(
            self, "Cluster", words, text=self.preferences.cluster
        )
        if is_given:
            self.preferences.cluster = address.strip()
            use_cluster(address.strip())
            self.document.run_again()

    def toggle_theme(self) -> None:
        views = {window: window.view() for window in self.opened}
        for window in views:
            window.teaching.leave()
            window.panels.close_all()
        self.preferences.theme = "light" if theme() is DARK else "dark"
        apply_theme(self.preferences.theme)
        for window, view in views.items():
            window._rebuild(view)

    def _rebuild(self, view: View) -> None:
        old = self.toolbox, self.welcome, self.step_bar
        self.step_bar = self._add_step_bar()
        was_welcome, self.toolbox = self.shows_welcome(), self._make_toolbox()
        self._workspace.replaceWidget(0, self.toolbox)
        self.welcome = Welcome(self.files, self.preferences)
        self._pages.addWidget(self.welcome)
        self._pages.setCurrentWidget(self.welcome if was_welcome else self._workspace)
        for part in old:
            part.deleteLater()
        self.canvas.restyle()
        self.panels.restore(view)
        self._paint_icons()
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        """A file may be dropped anywhere, the welcome screen too."""
        self.canvas.take_places(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_discard():
            event.ignore()
            return
        self.teaching.leave()
        self.preferences.geometry = self.saveGeometry()
        self.panels.close_windows()
        self.recovery.close()
        self.document.close()
        if self in self.opened:
            self.opened.remove(self)
            self.deleteLater()

    def _add_step_bar(self) -> StepBar:
        present = "Present (F5)", "presentation-play", self.teaching.toggle_presenting
        self._middle.insertWidget(0, bar := StepBar(self.teaching.guide, 14, present))
        return bar

    def _make_toolbox(self) -> WidgetList:
        toolbox = WidgetList(list(self.document.widgets.values()), by_category=True)
        toolbox.setObjectName("toolbox")
        toolbox.setMinimumWidth(_TOOLBOX_WIDTH)
        toolbox.chosen.connect(self.canvas.add_widget)
        return toolbox

    def _make_menus_and_toolbar(self) -> QToolBar:
        for record in self._records:
            if record.on_canvas:
                self.commands[record.id].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
                self.canvas.addAction(self.commands[record.id])
        self.panels.shared_actions = [self.commands[name] for name in actions.EVERYWHERE.split()]
        self.addActions(self.panels.shared_actions)  # which a hidden menu bar would switch off
        for title, names in actions.MENUS.items():
            self._fill(self.menuBar().addMenu(title), names)
        toolbar = self.addToolBar("Tools")
        toolbar.setMovable(False)
        toolbar.setIconSize(QSize(20, 20))
        toolbar.toggleViewAction().setVisible(False)
        self._fill(toolbar, actions.TOOLBAR)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        toolbar.addWidget(gap)
        self._fill(toolbar, actions.TOOLBAR_END)
        return toolbar

    def _fill(self, holder: QMenu | QToolBar, names: str) -> None:
        for name in names.split():
            if name == actions.SEPARATOR:
                holder.addSeparator()
            elif name == actions.RECENT and isinstance(holder, QMenu):
                recent = holder.addMenu("Open &Recent")
                holder.aboutToShow.connect(partial(self._list_recent, recent))
            elif name == actions.LESSONS and isinstance(holder, QMenu):
                lessons = ((about_lesson(lesson)[0], path) for lesson, path in LESSONS.items())
                self._list_files(holder.addMenu("Open &Lesson"), lessons)
            else:
                holder.addAction(self.commands[name])

    def _list_recent(self, menu: QMenu) -> None:
        self._list_files(
            menu, ((f"{path.name}  ({path.parent})", path) for path in self.preferences.recent)
        )

    def _list_files(self, menu: QMenu, files: Iterable[tuple[str, Path]]) -> None:
        menu.clear()
        for title, path in files:
            menu.addAction(menu_text(title)).triggered.connect(
                lambda _=False, path=path: self.files.open(path)
            )
        menu.setEnabled(not menu.isEmpty())

    def _paint_icons(self) -> None:
        for record in self._records:
            if record.icon:
                self.commands[record.id].setIcon(icon(record.icon))
                self.commands[record.id].setIconVisibleInMenu(False)

    def _show_dock(self) -> None:
        self.panels.show()
        self._refresh()

    def _on_edit(self) -> None:
        self._pages.setCurrentWidget(self.teaching.stage or self._workspace)
        self._refresh()

    def _on_opened(self, view: View) -> None:
        self.teaching.leave()
        self.teaching.guide.start_at(view.step)
        self.document.show_badges(view.badges)
        self.panels.restore(view)
        self.canvas.canvas_scene.select(Parts(nodes=view.selected))
        self.canvas.fit()
        self.canvas.setFocus()

    def _refresh(self) -> None:
        for record in self._records:
            record.refresh(self.commands[record.id])
        self._toolbar.setVisible(not (self.shows_welcome() or self.teaching.stage))
        self.setWindowTitle(
            "Satsuma[*]" if self.shows_welcome() else f"{self.files.name}[*] – Satsuma"
        )
        self.setWindowModified(self.document.is_modified)
