"""A plot of rectangles that can be picked."""

from collections.abc import Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPolygonF

from satsuma.widgets.kit.palette import tint
from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.plot import Plot, pen
from satsuma.widgets.kit.theme import theme


class Mark(NamedTuple):
    box: QRectF
    colour: QColor | None
    """None for an area that can be picked, and is only drawn when it is."""
    key: object
    tip: str
    selected: bool = False


class BarPlot(Plot):
    picked = Signal(object, bool)
    """The keys of the marks that were hit, and whether they extend the selection."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: Sequence[Mark] = ()
        self.box.setMouseEnabled(False, False)

    def show_marks(self, marks: Sequence[Mark]) -> None:
        """Replaces everything drawn. Where some are selected, the others fade."""
        self.marks = marks
        self.wipe()
        fade = any(mark.selected for mark in marks)
        for selected in (False, True):
            layer = [m for m in marks if m.selected == selected and (m.colour or selected)]
            fills = [mark.colour or QColor(theme().wash) for mark in layer]
            if layer:
                bars = pg.BarGraphItem(
                    x0=[mark.box.left() for mark in layer],
                    x1=[mark.box.right() for mark in layer],
                    y0=[mark.box.top() for mark in layer],
                    y1=[mark.box.bottom() for mark in layer],
                    brushes=[tint(fill, 0.4) if fade and not selected else fill for fill in fills],
                    pen=pen(theme().ink, width=2) if selected else pg.mkPen(None),
                )
                self.addItem(bars)

    def _marks_in(self, area: QRectF) -> list[Mark]:
        """Edges count, so that a mark with no width can be hit."""
        return [
            mark
            for mark in self.marks
            if mark.box.left() <= area.right() and area.left() <= mark.box.right()
            if mark.box.top() <= area.bottom() and area.top() <= mark.box.bottom()
        ]

    def _marks_at(self, pixel: QPointF) -> list[Mark]:
        for reach in (QPointF(0, 0), QPointF(4, 4)):
            area = QRectF(self.to_data(pixel - reach), self.to_data(pixel + reach)).normalized()
            if found := self._marks_in(area):
                return found[-1:]
        return []

    def tip_at(self, pixel: QPointF) -> str:
        return "".join(mark.tip for mark in self._marks_at(pixel))

    def clicked(self, pixel: QPointF, keys: Qt.KeyboardModifier) -> None:
        self.picked.emit([mark.key for mark in self._marks_at(pixel)], extends(keys))

    def outlined(self, polygon: QPolygonF, keys: Qt.KeyboardModifier) -> None:
        self.picked.emit(
            [mark.key for mark in self._marks_in(polygon.boundingRect())], extends(keys)
        )
