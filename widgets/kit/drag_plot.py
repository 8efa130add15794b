"""A plot on which a press or a drag moves a marker."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from satsuma.widgets.kit.plot import Plot


class DragPlot(Plot):
    dragged = Signal(float, float, object)
    """Where, in the data's coordinates, and the gesture."""
    stepped = Signal(int)
    """-1 for the left arrow key, and 1 for the right."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._gesture: object = None
        self.box.setMouseEnabled(False, False)
        self.setAccessibleName(name)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._gesture = object()
            self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            at = self.to_data(event.position())
            self.dragged.emit(at.x(), at.y(), self._gesture)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._gesture = None
