"""The square that points are painted on."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGraphicsEllipseItem

from satsuma.core.data.painting import CLASSES, MOST_POINTS
from satsuma.widgets.kit.palette import class_colour, translucent
from satsuma.widgets.kit.plot import Plot, pen
from satsuma.widgets.kit.theme import theme

Point = tuple[float, float, Any]
Implement = Literal["brush", "point", "eraser"]
_SPRAY_MS = 45
_POINTS_PER_DAB = 2


class Easel(Plot):
    painted = Signal(object, object)
    """All the points, and the stroke."""

    def __init__(self) -> None:
        super().__init__()
        self.implement: Implement = "brush"
        self.label, self.radius = CLASSES.values[0], 0.08
        self._points: Sequence[Point] = ()
        self._random = np.random.default_rng()
        self._stroke: object = None
        self._at = QPointF()
        self._spray = QTimer(self, interval=_SPRAY_MS)
        self._spray.timeout.connect(self._dab)
        self._markers, self._ring = pg.ScatterPlotItem(size=10), QGraphicsEllipseItem()
        self._ring.setPen(pen(theme().muted, dashed=True))
        self.addItem(self._markers)
        self.addItem(self._ring)
        self.box.setMouseEnabled(False, False)
        self.box.setBorder(pen(theme().line))
        self.setAccessibleName("Painting")
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.set_axis("bottom", "x")
        self.set_axis("left", "y")
        self.set_extent(-0.02, 1.02, -0.02, 1.02)

    def show_points(self, points: Sequence[Point], by_class: bool) -> None:
        self._points = points
        colours = {
            name: class_colour(CLASSES, code * by_class) for code, name in enumerate(CLASSES.values)
        }
        brushes = {name: pg.mkBrush(translucent(colour, 0.85)) for name, colour in colours.items()}
        x, y, labels = zip(*points, strict=True) if points else ((), (), ())
        self._markers.setData(
            list(x),
            list(y),
            brush=[brushes[name] for name in labels],
            pen=pen(theme().surface, width=0.6),
        )

    def _dab(self) -> None:
        centre, points = np.array(self._at.toTuple()), list(self._points)
        if self.implement == "eraser":
            places = np.array([point[:2] for point in points]).reshape(-1, 2)
            points = [
                points[at] for at in np.flatnonzero(np.hypot(*(places - centre).T) > self.radius)
            ]
        else:
            spread = self._random.normal(size=(_POINTS_PER_DAB, 2)) * self.radius / 2
            new = (centre + spread if self.implement == "brush" else centre[None]).round(4)
            points += [(x, y, self.label) for x, y in new.tolist() if 0 <= x <= 1 and 0 <= y <= 1]
        if len(self._points) != len(points) <= MOST_POINTS:
            self.painted.emit(points, self._stroke)

    def _follow(self, event: QMouseEvent) -> None:
        self._at = self.to_data(event.position())
        reach = QPointF(self.radius, self.radius)
        self._ring.setRect(QRectF(self._at - reach, self._at + reach))
        self._ring.setVisible(self.implement != "point")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._stroke = object()
            self._follow(event)
            self._dab()
            if self.implement != "point":
                self._spray.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        if self._spray.isActive() and self.implement == "eraser":
            self._dab()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._spray.stop()

    def leaveEvent(self, event: QEvent) -> None:
        self._ring.hide()
