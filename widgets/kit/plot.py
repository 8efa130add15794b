"""The base of every plot: themed axes, zooming, tooltips, and outlines drawn to select."""

import html
import math
from collections.abc import Sequence
from typing import Literal

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QGuiApplication,
    QHelpEvent,
    QMouseEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QGraphicsPolygonItem, QToolTip

from satsuma.core import Column, Kind
from satsuma.widgets.kit.palette import translucent
from satsuma.widgets.kit.theme import font, px, theme

Side = Literal["bottom", "left"]
Tool = Literal["rectangle", "lasso", "pan"]

_CLICK_PIXELS = 4
_WIDEST_NAME = 120


class _Axis(pg.AxisItem):  # type: ignore[misc]
    """Round numbers, dates, or as many names as have room."""

    def __init__(self, side: Side) -> None:
        super().__init__(side, maxTickLength=4)
        self.names: Sequence[str] = ()
        self.column: Column | None = None
        self.whole_numbers = False
        self.lowest_tick, self.highest_tick = -math.inf, math.inf
        self._name_width = px(_WIDEST_NAME)
        self.enableAutoSIPrefix(False)
        self.setPen(pen(theme().strong_line))
        self.setTickPen(pen(theme().strong_line))
        self.setTextPen(theme().muted)
        self.setStyle(tickFont=font(12), tickTextOffset=5, hideOverlappingLabels=False)

    @property
    def _room_for_a_name(self) -> int:
        return min(
            max(map(QFontMetrics(font(12)).horizontalAdvance, self.names[:200])) + 12, px(52)
        )

    def tickValues(self, low: float, high: float, pixels: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if not (pixels > 0 and 0 < high - low < math.inf):
            return []
        across, unit = self.orientation == "bottom", pixels / (high - low)
        if self.names:
            step: float = math.ceil((self._room_for_a_name if across else px(16)) / unit)
            self._name_width = round(unit * step) - 6 if across else px(_WIDEST_NAME)
            low, high = max(low, 0), min(high, len(self.names) - 1)
        else:
            is_time = self.column is not None and self.column.kind is Kind.TIME
            rough = px(30 if not across else 140 if is_time else 58) / unit
            power = 10.0 ** math.floor(math.log10(rough))
            step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
            step = max(step, 1) if self.whole_numbers else step
        low, high = max(low, self.lowest_tick), min(high, self.highest_tick)
        places = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
        return [(step, [place * step for place in places])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.names:
            metrics, mode = QFontMetrics(font(12)), Qt.TextElideMode.ElideMiddle
            return [metrics.elidedText(self.names[int(v)], mode, self._name_width) for v in values]
        column = self.column or Column("")
        if column.kind is Kind.TIME and spacing >= 86_400:
            values = [value // 86_400 * 86_400 for value in values]
        return [column.show(value, 10) for value in values]


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """The left button uses the tool; the wheel zooms, the middle button pans."""

    def __init__(self) -> None:
        self.axes: dict[Side, _Axis] = {"bottom": _Axis("bottom"), "left": _Axis("left")}
        super().__init__(background=theme().surface, axisItems=self.axes, enableMenu=False)
        self.tool: Tool = "rectangle"
        self.box = self.getPlotItem().getViewBox()
        self.box.disableAutoRange()
        self.getPlotItem().hideButtons()
        self.getPlotItem().setContentsMargins(0, 8, 12, 2)
        self.setAntialiasing(True)
        self.setMinimumSize(200, 130)
        self._extent = (0.0, 1.0, 0.0, 1.0)
        self._trail: list[QPointF] = []
        self._outline = QGraphicsPolygonItem()
        self._outline.setPen(pen(theme().accent, width=1.5))
        self._outline.setBrush(translucent(theme().accent, 0.12))
        self._outline.setZValue(1000)
        self.scene().addItem(self._outline)

    def sizeHint(self) -> QSize:
        """Or a panel with wrapped text in it would scroll to give the plot 480 pixels."""
        return QSize(200, 130)

    def set_axis(
        self,
        side: Side,
        title: str,
        column: Column | None = None,
        names: Sequence[str] = (),
        whole_numbers: bool = False,
    ) -> None:
        axis = self.axes[side]
        axis.column, axis.whole_numbers = column, whole_numbers
        axis.lowest_tick, axis.highest_tick = -math.inf, math.inf
        axis.names = names or (column.values if column else ())
        shown = QFontMetrics(font()).elidedText(title, Qt.TextElideMode.ElideMiddle, px(240))
        axis.setLabel(html.escape(shown), color=theme().ink)
        axis.showLabel(bool(title))
        if side == "left":
            metrics = QFontMetrics(font(12))
            widest = max(map(metrics.horizontalAdvance, axis.names[:200]), default=0)
            axis.setWidth(
                min(widest, px(_WIDEST_NAME)) + 14 + px(20) * bool(title) if axis.names else None
            )
        axis.picture = None
        axis.update()

    def set_extent(self, left: float, right: float, bottom: float, top: float) -> None:
        """What a fitted view shows. The user's zoom is kept while this stays the same."""
        if (left, right, bottom, top) != self._extent:
            self._extent = (left, right, bottom, top)
            self.fit()

    def fit(self) -> None:
        self.box.setRange(xRange=self._extent[:2], yRange=self._extent[2:], padding=0)

    def to_data(self, pixel: QPointF) -> QPointF:
        point: QPointF = self.box.mapSceneToView(self.mapToScene(pixel.toPoint()))
        return point

    def to_pixel(self, x: float, y: float) -> QPointF:
        return QPointF(self.mapFromScene(self.box.mapViewToScene(QPointF(x, y))))

    def tip_at(self, pixel: QPointF) -> str:
        """The tooltip there, as `plain.tooltip` makes it."""
        return ""

    def clicked(self, pixel: QPointF, keys: Qt.KeyboardModifier) -> None:
        """The left button went down and up in one place."""

    def outlined(self, polygon: QPolygonF, keys: Qt.KeyboardModifier) -> None:
        """A rectangle or a lasso was drawn. It is in the data's coordinates."""

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tip_at(QPointF(event.pos())), self)
            return True
        return bool(super().viewportEvent(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.tool != "pan":
            self._trail = [event.position()]
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._trail:
            super().mouseMoveEvent(event)
        elif (event.position() - self._trail[-1]).manhattanLength() >= _CLICK_PIXELS:
            self._trail.append(event.position())
            self._outline.setPolygon(self.mapToScene(self._drawn().toPolygon()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._trail:
            super().mouseReleaseEvent(event)
            return
        corners = self._drawn().toList() if len(self._trail) > 1 else []
        self._trail = []
        self._outline.setPolygon(QPolygonF())
        if len(corners) < 3:
            self.clicked(event.position(), event.modifiers())
        else:
            self.outlined(QPolygonF([self.to_data(pixel) for pixel in corners]), event.modifiers())

    def _drawn(self) -> QPolygonF:
        if self.tool == "lasso":
            return QPolygonF(self._trail)
        box = QRectF(self._trail[0], self._trail[-1]).normalized()
        return QPolygonF([box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()])

    def add_text(
        self, text: str, x: float, y: float, anchor: tuple[float, float], strong: bool = False
    ) -> None:
        """`anchor` is the spot of the text that lies at (x, y), from (0, 0) to (1, 1)."""
        item = pg.TextItem(text, theme().ink if strong else theme().muted, anchor=anchor)
        item.setFont(font(13 if strong else 12, strong))
        item.setPos(x, y)
        self.addItem(item)

    def wipe(self) -> None:
        self.getPlotItem().clear()

    def add_lines(
        self, lines: ArrayLike, colour: QColor | str, width: float = 1.5, dashed: bool = False
    ) -> None:
        """Each line is x1, y1, x2, y2."""
        if len(ends := np.reshape(lines, (-1, 2))):
            line = pen(colour, width, dashed)
            self.addItem(pg.PlotCurveItem(*ends.T, connect="pairs", pen=line, antialias=True))

    def add_curve(
        self,
        x: ArrayLike,
        y: ArrayLike,
        colour: QColor | str,
        width: float = 2.5,
        dashed: bool = False,
    ) -> None:
        line = pen(colour, width, dashed)
        self.addItem(
            pg.PlotCurveItem(
                np.asarray(x), np.asarray(y), connect="finite", pen=line, antialias=True
            )
        )

    def add_band(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, colour: QColor) -> None:
        corners = zip(np.append(x, np.flip(x)), np.append(low, np.flip(high)), strict=True)
        band = QGraphicsPolygonItem(QPolygonF([QPointF(*corner) for corner in corners]))
        band.setPen(pg.mkPen(None))
        band.setBrush(colour)
        self.addItem(band)

    def add_dots(
        self,
        x: ArrayLike,
        y: ArrayLike,
        fill: QColor | str | None,
        size: float = 8,
        outline: QColor | str | None = None,
        symbol: str = "o",
    ) -> None:
        if np.size(x):
            edge = pen(outline, width=0.8 if fill else 1) if outline else pg.mkPen(None)
            look = {"size": size, "pen": edge, "brush": pg.mkBrush(fill), "symbol": symbol}
            self.addItem(pg.ScatterPlotItem(np.asarray(x), np.asarray(y), **look))


def pen(colour: QColor | str, width: float = 1, dashed: bool = False) -> QPen:
    """Its width is in the screen's own pixels, so it must grow with the scale and the type."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    scale = QGuiApplication.primaryScreen().devicePixelRatio() * px(100) // 100
    made: QPen = pg.mkPen(colour, width=width * max(scale, 1), style=style)
    return made
