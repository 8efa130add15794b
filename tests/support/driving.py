"""Uses an offscreen window through synthetic mouse and key events.

Test modules get all that they need of Qt from here, through the `make_window` fixture, so that
they can be collected, and skipped, where Qt cannot load.
"""

import gc
import time

from PySide6.QtCore import QEvent, QPoint, QPointF, QSettings, Qt, QTimer
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGraphicsView,
    QLineEdit,
    QMessageBox,
    QTabBar,
    QTableView,
)

from satsuma.app.canvas.node_item import CARD
from satsuma.app.window.main_window import MainWindow
from satsuma.app.window.preferences import Preferences
from satsuma.app.window.tabbing import tab_stops
from satsuma.core.graph.file import View
from satsuma.core.graph.workflow import Workflow
from satsuma.widgets import all_widgets

LEFT = Qt.MouseButton.LeftButton
KEYS = {
    "": Qt.KeyboardModifier.NoModifier,
    "ctrl": Qt.KeyboardModifier.ControlModifier,
    "shift": Qt.KeyboardModifier.ShiftModifier,
    "alt": Qt.KeyboardModifier.AltModifier,
}


def pixel(at):
    return QPoint(*map(round, at)) if isinstance(at, tuple) else QPointF(at).toPoint()


def surface(widget):
    return widget.viewport() if hasattr(widget, "viewport") else widget


class Driver:
    def __init__(self, folder, flow=None, widgets=None):
        store = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)
        self.window = MainWindow(Preferences(store), widgets or all_widgets())
        self.document, self.canvas = self.window.document, self.window.canvas
        self.scene, self.clipboard = self.canvas.canvas_scene, QApplication.clipboard()
        self.window.resize(1280, 692)
        self.window.show()
        self.window.files.show(None, flow or Workflow(), View())
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.canvas.setFocus()
        self.settle()

    def close(self):
        for window in MainWindow.opened.copy():
            window.document.load(Workflow())
            window.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        gc.collect(0)

    def settle(self):
        for _ in range(2):
            assert self.document.runner.wait(180)
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def until(self, holds, seconds=20):
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline
            QTest.qWait(5)

    @property
    def links(self):
        return {" ".join(link.key) for link in self.document.workflow.links}

    def result(self, node):
        self.settle()
        return self.document.state_of(node).result

    def settings(self, node):
        return self.document.workflow.nodes[node].settings

    def dock(self, node):
        self.window.panels.show_node(node)
        self.settle()
        self.window.grab()
        while self.window.panels.docked.is_drawing:
            QTest.qWait(5)
        return self.window.panels.docked.panel

    def present(self):
        """On a screen of 1280 by 720."""
        self.window.teaching.toggle_presenting()
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1280, 720)
        self.window.activateWindow()
        self.settle()
        return self.window.teaching.stage

    def spot(self, name):
        """The canvas' pixel of "node", "node.input" or "node>output"."""
        node, _, port = name.replace(">", ".").partition(".")
        item = self.scene.nodes[node]
        if not port:
            return self.canvas.mapFromScene(item.pos() + CARD.center())
        is_output = ">" in name
        found = item.widget.output(port) if is_output else item.widget.input(port)
        return self.canvas.mapFromScene(item.anchor(found, is_output))

    def along(self, link, share=0.5):
        curve = self.scene.links[tuple(link.split())].curve
        return self.canvas.mapFromScene(curve.pointAtPercent(share))

    def click(self, widget, at=None, keys="", twice=False):
        at = surface(widget).rect().center() if at is None else pixel(at)
        (QTest.mouseDClick if twice else QTest.mouseClick)(surface(widget), LEFT, KEYS[keys], at)
        self.settle()

    def click_cell(self, grid, row, column, keys=""):
        self.click(grid, grid.visualRect(grid.model().index(row, column)).center(), keys)

    def click_heading(self, grid, column):
        self.click(grid.horizontalHeader(), (grid.columnViewportPosition(column) + 15, 8))

    def press(self, panel, name):
        self.click(
            next(
                b
                for b in panel.findChildren(QAbstractButton)
                if name in (b.accessibleName(), b.text())
            )
        )

    def drag(self, widget, *points, keys="", release=True):
        first, *rest = map(pixel, points)
        QTest.mousePress(surface(widget), LEFT, KEYS[keys], first)
        for at in ((first + rest[0]) / 2, *rest):
            QTest.mouseMove(surface(widget), at)
        if release:
            self.release(widget, rest[-1], keys)

    def release(self, widget, at, keys=""):
        QTest.mouseRelease(surface(widget), LEFT, KEYS[keys], pixel(at))
        self.settle()

    @property
    def focus(self):
        popup = QApplication.activePopupWidget()
        return (popup.focusWidget() or popup) if popup else QApplication.focusWidget()

    @property
    def popup(self):
        return QApplication.activePopupWidget()

    @staticmethod
    def nameless(holder):
        """The controls and views of which a screen reader could say nothing."""
        parts = [
            *tab_stops(holder),
            *holder.findChildren(QAbstractButton),
            *holder.findChildren(QGraphicsView),
        ]
        return [
            f"{type(part).__name__} in {type(part.parent()).__name__}"
            for part in parts
            if part.isVisible()
            and not isinstance(part, QTabBar)
            and not isinstance(part.parent(), QLineEdit | QTableView)
            and not QAccessible.queryAccessibleInterface(part).text(QAccessible.Text.Name)
        ]

    def keys(self, *shortcuts):
        for shortcut in shortcuts:
            QTest.keySequence(self.focus, QKeySequence(shortcut))
            self.settle()

    def type(self, words):
        QTest.keyClicks(self.focus, words)

    def offered(self):
        listing = QApplication.activePopupWidget().list
        return [listing.item(row).text() for row in range(listing.count())]

    def answer(self, *buttons):
        """Press these buttons in the next message boxes. Returns their texts, once they came."""
        asked, left, timer = [], list(buttons), QTimer(self.window, interval=5)

        def look():
            if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
                asked.append(box.text())
                wanted = left.pop(0)
                named = [one for one in box.buttons() if one.text() == wanted]
                (named[0] if named else box.button(QMessageBox.StandardButton[wanted])).click()
            if not left:
                timer.stop()

        timer.timeout.connect(look)
        timer.start()
        return asked

    @staticmethod
    def cells(grid):
        rows, columns = grid.model().rowCount(), grid.model().columnCount()
        return [[grid.cell(row, column).text for column in range(columns)] for row in range(rows)]
