"""The scatter plot itself."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from satsuma.core.arrays import Array
from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.plain import tooltip
from satsuma.widgets.kit.plot import Plot, pen
from satsuma.widgets.kit.scatter.marks import StampStyle, markers
from satsuma.widgets.kit.scatter.raster import rasterize
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.points import Scatter

MOST_MARKERS = 5_000
_REACH = 7
_TIP_COLUMNS = 10

_painter_thread = ThreadPoolExecutor(1, "satsuma-raster")

Extent = tuple[float, float, float, float]


class ScatterPlot(Plot):
    region_drawn = Signal(object, object)
    """The corners (none, for a click on nothing), and the keys that were held."""

    def __init__(self) -> None:
        super().__init__()
        self._view: Scatter | None = None
        self._markers = pg.ScatterPlotItem()
        self._image = QGraphicsPixmapItem()
        self.addItem(self._markers)
        self.addItem(self._image, ignoreBounds=True)
        self._truth = pg.PlotCurveItem(connect="pairs", antialias=True)
        self._truth.setPen(pen(theme().ink, width=1.6))
        self.addItem(self._truth)
        self._style: StampStyle | None = None
        self._pending: tuple[Future[Array], Extent, StampStyle] | None = None
        self._is_stale = False
        self._timer = QTimer(self, interval=8)
        self._timer.timeout.connect(self._refresh_image)
        self.box.sigTransformChanged.connect(self._want_image)

    def show_points(self, view: Scatter) -> None:
        self._view, points = view, view.points
        as_image = len(points.rows) > MOST_MARKERS
        self._markers.setData(**({} if as_image else markers(view)))
        self._style = StampStyle(view, self.devicePixelRatioF()) if as_image else None
        self._image.setVisible(as_image)
        self._truth.setData(*view.truth.reshape(-1, 2).T)
        self.set_axis("bottom", points.x_axis.column, points.table.column(points.x_axis.column))
        self.set_axis("left", points.y_axis.column, points.table.column(points.y_axis.column))
        left, right, bottom, top = points.bounds
        across, up = (right - left) * 0.04, (top - bottom) * 0.04
        self.set_extent(left - across, right + across, bottom - up, top + up)
        self._want_image()

    @property
    def is_drawing(self) -> bool:
        return bool(self._timer.isActive())

    def _want_image(self) -> None:
        if self._style is not None:
            self._is_stale = True
            if not self.is_drawing:
                self._timer.start()

    def _refresh_image(self) -> None:
        """One image is made at a time. Until the next comes, the last moves with the axes."""
        if self._pending and self._pending[0].done():
            (future, extent, style), self._pending = self._pending, None
            if style is self._style:
                self._show_image(future.result(), extent)
        if self._pending:
            return
        if not self._is_stale or (style_now := self._style) is None:
            self._timer.stop()
            return
        self._is_stale = False
        (left, right), (bottom, top) = self.box.viewRange()
        size = (self.box.size() * self.devicePixelRatioF()).toSize()
        width, height, now = max(size.width(), 1), max(size.height(), 1), (left, right, bottom, top)
        future = _painter_thread.submit(lambda: rasterize(style_now.stamps(), now, width, height))
        self._pending = future, now, style_now

    def _show_image(self, pixels: Array, extent: Extent) -> None:
        (height, width), (left, right, bottom, top) = pixels.shape, extent
        image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)
        self._image.setPixmap(QPixmap.fromImage(image.copy()))
        scale = (right - left) / width, (top - bottom) / height
        self._image.setTransform(QTransform.fromTranslate(left, bottom).scale(*scale))

    def _point_at(self, pixel: QPointF) -> int | None:
        if self._view is None:
            return None
        points, at = self._view.points, self.to_data(pixel)
        across, up = self.box.viewPixelSize()
        near = np.flatnonzero(np.abs(points.x - at.x()) <= _REACH * across)
        distances = np.hypot((points.x[near] - at.x()) / across, (points.y[near] - at.y()) / up)
        return int(near[distances.argmin()]) if len(near) and distances.min() <= _REACH else None

    def tip_at(self, pixel: QPointF) -> str:
        point = self._point_at(pixel)
        if self._view is None or point is None:
            return ""
        points = self._view.points
        table, row = points.table, int(points.rows[point])
        shown = [table.column(axis.column) for axis in (points.x_axis, points.y_axis)]
        usual = [self._view.color.column, table.target, *table.columns[:_TIP_COLUMNS]]
        columns = list(dict.fromkeys(filter(None, shown + usual)))[:_TIP_COLUMNS]
        lines = [
            f"{column.name}: {column.show(table.cell(column.name, row))}" for column in columns
        ]
        return tooltip(*lines, heading=f"Row {table.row_numbers(slice(row, row + 1))[0]}")

    def clicked(self, pixel: QPointF, keys: Qt.KeyboardModifier) -> None:
        point = self._point_at(pixel)
        if self._view is None or point is None:
            if not extends(keys):
                self.region_drawn.emit([], keys)
            return
        x, y = float(self._view.points.x[point]), float(self._view.points.y[point])
        across, up = (size / 2 for size in self.box.viewPixelSize())
        corners = [
            (x - across, y - up),
            (x + across, y - up),
            (x + across, y + up),
            (x - across, y + up),
        ]
        self.region_drawn.emit(corners, keys)

    def outlined(self, polygon: QPolygonF, keys: Qt.KeyboardModifier) -> None:
        corners = [(float(f"{p.x():.12g}"), float(f"{p.y():.12g}")) for p in polygon.toList()]
        self.region_drawn.emit(corners, keys)
