import numpy as np
from PySide6.QtGui import QColor

from satsuma.core import NetworkLearner
from satsuma.core.learn.library.network import NetworkModel
from satsuma.widgets.kit.legend import Legend, line_key
from satsuma.widgets.kit.palette import series_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.theme import theme


class NetworkPanel(Panel[NetworkLearner, NetworkModel]):
    when_empty = "Connect data to see the loss by epoch."

    def build(self) -> None:
        self.legend, self.plot = Legend(), Plot()
        self.set_stage((self.legend, 0), (self.plot, 1))

    def draw(self, view: NetworkModel) -> None:
        self.plot.wipe()
        sides, keys = (("train", series_colour(0)), ("validation", QColor(theme().accent))), []
        for (name, colour), losses in zip(sides, view.losses.T, strict=True):
            if np.isfinite(losses).any():
                self.plot.add_curve(np.arange(len(losses)) + 1, losses, colour)
                keys.append(line_key(name, colour))
        self.legend.show_keys(keys)
        self.plot.set_axis("bottom", "epoch", whole_numbers=True)
        self.plot.set_axis("left", "log loss" if view.classes else "squared error")
        top = view.losses[np.isfinite(view.losses)].max(initial=1e-9)
        self.plot.set_extent(0, len(view.losses), 0, top * 1.05)


PANEL = NetworkPanel
