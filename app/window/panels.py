"""Where panels live: one in the dock, and any number in windows of their own."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from satsuma.app.placing import kept_inside
from satsuma.app.window.document import Document
from satsuma.app.window.node_panel import NodePanel
from satsuma.core.graph.file import OpenWindow, View
from satsuma.widgets.kit.plain import label, tool_button
from satsuma.widgets.kit.theme import font

_CASCADE = 32
_SMALLEST = 280


class PanelWindow(QWidget):
    closed = Signal(str)

    def __init__(self, owner: QWidget, content: NodePanel) -> None:
        # As a dialog, it stays in front while the canvas and the dock are in use.
        super().__init__(owner, Qt.WindowType.Dialog)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.content = content
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_AlwaysShowToolTips)
        self.setMinimumSize(_SMALLEST, _SMALLEST)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(content)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit(self.content.node)


class Panels(QFrame):
    """The dock, which also owns the windows."""

    wanted = Signal()
    """A panel was docked on purpose, so the dock should be visible."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setObjectName("surface")
        self.setMinimumWidth(330)
        self.document = document
        self.docked: NodePanel | None = None
        self.windows: dict[str, PanelWindow] = {}
        self.shared_actions: Sequence[QAction] = ()
        """Their shortcuts work in the windows too."""
        self._docked_before: str | None = None
        self._hint = label(
            "Select a node to see its panel.\nDouble-click it for a window of its own.",
            "muted",
            True,
            font(15),
        )
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._hint)
        document.changed.connect(self._follow_document)

    def show_node(self, node: str) -> None:
        if node in self.windows:
            self.windows[node].raise_()
        else:
            self._dock(node)

    def pop_out(self, node: str, geometry: QRect | None = None) -> None:
        if node not in self.windows:
            if self.docked and self.docked.node == node:
                self._dock(self._docked_before)
            corner = tool_button("Dock this panel", "dock-right", lambda: self._dock_window(node))
            window = PanelWindow(self, NodePanel(self.document, node, corner))
            window.addActions(self.shared_actions)
            window.closed.connect(self._forget_window)
            window.setGeometry(_on_screen(geometry or self._next_place(window.content)))
            self.windows[node] = window
            self._follow_document()
            window.show()
        self.windows[node].raise_()
        self.windows[node].activateWindow()

    def view(self) -> View:
        windows = (
            OpenWindow(node=node, geometry=(box.x(), box.y(), box.width(), box.height()))
            for node, box in ((node, window.geometry()) for node, window in self.windows.items())
        )
        return View(docked=self.docked.node if self.docked else None, windows=tuple(windows))

    def restore(self, view: View) -> None:
        for window in view.windows:
            if window.node in self.document.workflow.nodes:
                self.pop_out(window.node, QRect(*window.geometry) if window.geometry else None)
        self._dock(view.docked)

    def close_windows(self) -> None:
        for window in list(self.windows.values()):
            window.close()

    def close_all(self) -> None:
        self.close_windows()
        self._dock(None)

    def _dock(self, node: str | None) -> None:
        if node not in self.document.workflow.nodes or node in self.windows:
            node = None
        if self.docked and self.docked.node == node:
            return
        if self.docked:
            self._docked_before = self.docked.node
            self.docked.hide()
            self.docked.deleteLater()
        self.docked = None
        self._hint.setVisible(node is None)
        if node is not None:
            corner = tool_button("Open in a window", "open-in-new", lambda: self.pop_out(node))
            self.docked = NodePanel(self.document, node, corner)
            self._column.addWidget(self.docked)

    def _dock_window(self, node: str) -> None:
        self.windows[node].close()
        self._dock(node)
        self.wanted.emit()

    def _forget_window(self, node: str) -> None:
        self.windows.pop(node, None)

    def _next_place(self, content: NodePanel) -> QRect:
        """Low over the canvas, so that the dock's controls stay in reach."""
        place = QRect(QPoint(), content.window_size())
        step = _CASCADE * (len(self.windows) % 5)
        place.moveBottomLeft(self.window().geometry().bottomLeft() + QPoint(8 + step, -8 - step))
        return place

    def _follow_document(self) -> None:
        nodes = self.document.workflow.nodes
        if self.docked and self.docked.node not in nodes:
            self._dock(None)
        for node, window in list(self.windows.items()):
            if node in nodes:
                window.setWindowTitle(self.document.title_of(node))
            else:
                window.close()


def _on_screen(place: QRect) -> QRect:
    """A file from another computer may put a window where this one has no screen."""
    screen = QGuiApplication.screenAt(place.center()) or QGuiApplication.primaryScreen()
    room = screen.availableGeometry().adjusted(0, 24, 0, 0)  # for the title bar
    size = place.size().boundedTo(room.size())
    return QRect(kept_inside(QRect(place.topLeft(), size), room), size)
