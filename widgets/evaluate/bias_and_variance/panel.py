import numpy as np
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from satsuma.widgets.evaluate.bias_and_variance.node import BiasSettings, Decomposed, Picture
from satsuma.widgets.kit.legend import Key, line_key
from satsuma.widgets.kit.palette import class_colour, series_colour, tint, translucent
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.sweep_panel import SweepPanel
from satsuma.widgets.kit.theme import theme

_FAR_OFF = 2


class BiasPanel(SweepPanel[BiasSettings, Decomposed]):
    def build(self) -> None:
        super().build()
        self.fits, holder = Plot(), QWidget()
        self._both = QBoxLayout(QBoxLayout.Direction.TopToBottom, holder)
        self._both.setContentsMargins(0, 0, 0, 0)
        for plot in (self.fits, self.plot):
            self._both.addWidget(plot, 1)
        self.set_stage((self.legend, 0), (holder, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_wide, direction = self.width() > 1.6 * self.height(), QBoxLayout.Direction
        self._both.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)

    def draw(self, view: Decomposed) -> None:
        parts, x, keys = view.parts, np.arange(len(view.sweep.values)), []
        simplest = parts.error[0 if view.sweep.dial.form.flexibility >= 0 else -1]
        top = float(min(parts.error.max(), _FAR_OFF * max(simplest, parts.error.min()))) * 1.08 or 1
        floor = np.zeros(len(x))
        self.plot.wipe()
        for name, part, colour in (
            ("noise", parts.noise, QColor(theme().faint)),
            ("variance", parts.variance, QColor(theme().accent)),
            ("bias²" + " and noise" * (parts.noise is None), parts.bias, series_colour(0)),
        ):
            if part is not None:
                floor, below = np.minimum(floor + part, 9 * top), floor
                self.plot.add_band(x, below, floor, tint(colour, 0.6))
                keys.append(Key(name, tint(colour, 0.6), Symbols["s"]))
        self.plot.set_axis("left", "error" if view.has_classes else "squared error")
        self.finish_plot(view.sweep, view.marked, 0, top)
        self.fits.setVisible(view.picture is not None)
        self.legend.show_keys(keys + (self._draw_fits(view.picture) if view.picture else []))

    def _draw_fits(self, picture: Picture) -> list[Key]:
        (plane, points, fits, truth), plot = picture, self.fits
        target, usual = (
            points.require_target(),
            len(points.features) > len({plane.x, plane.y} - {points.require_target().name}),
        )
        plot.wipe()
        for code in range(len(target.values)) or [-1]:
            own = points.take(points[target.name] == code) if target.values else points
            plot.add_dots(
                own[plane.x], own[plane.y], translucent(class_colour(target, code), 0.8), 7
            )
        for lines in fits:
            plot.add_lines(lines, translucent(theme().accent, 0.4), 1)
        plot.add_lines(truth, theme().ink, 2)
        plot.set_axis("bottom", plane.x + " (the others typical)" * usual, points.column(plane.x))
        plot.set_axis("left", plane.y, points.column(plane.y))
        plot.set_extent(*plane.bounds)
        for name in "xy":
            self.form.set_applies(name, usual and (name == "x" or target.is_categorical))
        keys = [line_key(f"{len(fits)} fits", theme().accent)]
        return keys + [line_key("true rule", theme().ink)] * bool(len(truth))


PANEL = BiasPanel
