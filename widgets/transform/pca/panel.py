import numpy as np

from satsuma.widgets.kit.drag_plot import DragPlot
from satsuma.widgets.kit.legend import Legend, line_key
from satsuma.widgets.kit.palette import series_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.transform.pca.node import PCASettings, Scree


class PCAPanel(Panel[PCASettings, Scree]):
    def build(self) -> None:
        self.legend, self.plot = Legend(), DragPlot("Variance by component")
        self.plot.dragged.connect(self._drag)
        self.set_stage((self.legend, 0), (self.plot, 1))

    def _drag(self, x: float, _: float, gesture: object) -> None:
        if self.view:
            self.edit(gesture, components=min(max(round(x), 1), len(self.view.shares)))

    def draw(self, view: Scree) -> None:
        plot, x = self.plot, np.arange(len(view.shares)) + 1
        curves = {"each": view.shares, "together": view.shares.cumsum()}
        plot.wipe()
        plot.add_lines([view.kept, 0, view.kept, 1.05], theme().accent, 2.5)
        for place, shares in enumerate(curves.values()):
            plot.add_curve(x, shares, series_colour(place))
            plot.add_dots(x, shares, series_colour(place))
        plot.set_axis("bottom", "components (drag the line)", whole_numbers=True)
        plot.set_axis("left", "share of the variance")
        plot.set_extent(0.7, len(x) + 0.3, -0.02, 1.05)
        self.legend.show_keys([line_key(name, series_colour(at)) for at, name in enumerate(curves)])


PANEL = PCAPanel
