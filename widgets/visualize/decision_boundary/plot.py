"""One learner's picture."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from satsuma.core.arrays import Ints
from satsuma.core.explain.boundary import SHADES, Boundary
from satsuma.core.learn.library.neighbours import KNNModel
from satsuma.widgets.kit.palette import category_colour, class_colour, tint, translucent
from satsuma.widgets.kit.plot import Plot, pen
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.visualize.decision_boundary.node import Boundaries

SYMBOLS = ("o", "t1")


class BoundaryPlot(Plot):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Boundaries, Boundary] | None = None
        self._size = 0.0
        self.box.setMouseEnabled(False, False)
        self.setMinimumSize(90, 90)
        self.setAccessibleName("Boundary")
        self._regions = QGraphicsPixmapItem()
        self._regions.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._regions.setZValue(-1)
        self._points, self._rings = pg.ScatterPlotItem(), pg.ScatterPlotItem()
        self.spokes = pg.PlotCurveItem(connect="pairs", pen=pen(theme().ink, width=1.6))
        for layer, item in enumerate((self._points, self._rings, self.spokes), start=1):
            item.setZValue(layer)
        # Straight into the view, so that a wipe leaves them.
        for item in (self._regions, self._points, self._rings, self.spokes):
            self.box.addItem(item)

    def show_boundary(self, view: Boundaries, one: Boundary, size: float, has_axes: bool) -> None:
        plane, before, self._shown = view.plane, self._shown, (view, one)
        self.wipe()
        self.spokes.clear()
        if before is None or (before[0].points, self._size) != (view.points, size):
            self._show_points(view, size)
        self._regions.setVisible(one.shades is not None)
        if one.shades is not None:
            self._show_regions(view, one.shades)
        self.add_lines(one.cuts, translucent(theme().ink, 0.75), 1)
        self.add_lines(one.borders, theme().ink, 2 if one.equations else 1)
        self.add_lines(one.margins, theme().muted, 1, dashed=bool(one.equations))
        self.add_lines(view.truth, category_colour("model"), 2)
        if one.support:
            self.add_dots(
                one.support[plane.x], one.support[plane.y], None, size + 4, theme().ink, "s"
            )
        self._show_errors(view, one, size)
        if before is None or before[0].plane is not plane:
            self.set_axis("bottom", plane.x, plane.data.column(plane.x))
            self.set_axis("left", plane.y, plane.data.column(plane.y))
            self.set_extent(*plane.bounds)
        for side, axis in self.axes.items():
            if axis.isVisible() != has_axes:
                self.getPlotItem().showAxis(side, has_axes)

    def _show_points(self, view: Boundaries, size: float) -> None:
        plane, target = view.plane, view.points[1].require_target()
        sides = np.repeat([0, 1], [len(table) for table in view.points])
        x, y, codes = (
            np.concatenate([t[n] for t in view.points]) for n in (plane.x, plane.y, target.name)
        )
        colours = [class_colour(target, code) for code in range(len(target.values))]
        if target.is_continuous:
            colours, codes = [QColor(theme().muted), QColor(theme().accent)], sides
        brushes = np.array([pg.mkBrush(colour) for colour in colours], object)
        self._points.setData(
            x,
            y,
            size=size + 2 * sides,
            symbol=np.array(SYMBOLS, object)[sides],
            brush=brushes[codes],
            pen=pen(theme().surface, width=0.7),
        )
        self._size = size

    def _show_regions(self, view: Boundaries, shades: Ints) -> None:
        target, strengths = view.plane.data.require_target(), np.linspace(0.05, 0.36, SHADES)
        colours = [class_colour(target, code) for code in range(len(target.values))]
        lookup = np.array([tint(c, s).rgba() for c in colours for s in strengths], np.uint32)
        pixels, (left, right, bottom, top) = lookup[shades], view.plane.bounds
        image = QImage(pixels.data, len(pixels), len(pixels), QImage.Format.Format_RGB32)
        self._regions.setPixmap(QPixmap.fromImage(image.copy()))
        across, up = (right - left) / (len(pixels) - 1), (top - bottom) / (len(pixels) - 1)
        corner = QTransform.fromTranslate(left - across / 2, bottom - up / 2)
        self._regions.setTransform(corner.scale(across, up))

    def _show_errors(self, view: Boundaries, one: Boundary, size: float) -> None:
        plane, decided = view.plane, np.concatenate(one.decided)
        names = plane.x, plane.y, one.model.target.name
        x, y, actual = (np.concatenate([table[name] for table in view.points]) for name in names)
        wrong = (decided != actual) & (one.curve is None)
        ring = pen(theme().error, width=1.5)
        self._rings.setData(x[wrong], y[wrong], size=size + 7, pen=ring, brush=None)
        if one.curve:
            ends = np.clip(decided, *plane.bounds[2:])
            self.add_lines(np.column_stack([x, y, x, ends]), translucent(theme().error, 0.55), 1)
            self.add_curve(*one.curve, class_colour(None, 0))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Joins the pointer to the rows that would vote there."""
        if self._shown and isinstance(model := self._shown[1].model, KNNModel):
            plane, at = self._shown[0].plane, self.to_data(event.position())
            near = plane.data.take(
                model.neighbours(plane.rows_at(np.array([at.x()]), at.y()))[1][0]
            )
            ends = np.column_stack(
                np.broadcast_arrays(at.x(), at.y(), near[plane.x], near[plane.y])
            )
            self.spokes.setData(
                *ends[np.isfinite(ends).all(axis=1)].reshape(-1, 2).T, antialias=True
            )

    def leaveEvent(self, event: QEvent) -> None:
        self.spokes.clear()
