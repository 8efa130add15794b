import numpy as np

from satsuma.core import text
from satsuma.core.explore.clusters import Means
from satsuma.widgets.kit.legend import Key, Legend
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.transform.k_means.node import MeansSettings


class MeansPanel(Panel[MeansSettings, Means]):
    def build(self) -> None:
        self.legend, self.plot, self.verdict = Legend(), Plot(), label(role="muted", wrap=True)
        self.set_stage((self.legend, 0), (self.plot, 1), (self.verdict, 0))

    def draw(self, view: Means) -> None:
        plot, (x, y), keys = self.plot, view.points.T, []
        plot.wipe()
        for code, size in enumerate(view.sizes):
            own = view.point_labels == code
            plot.add_dots(x[own], y[own], class_colour(None, code))
            keys.append(Key(f"C{code + 1}: {size:,}", class_colour(None, code)))
        plot.set_axis("bottom", view.axes[0])
        plot.set_axis("left", view.axes[1])
        wide, tall = np.ptp(view.points, axis=0) * 0.05 + 1e-9
        plot.set_extent(x.min() - wide, x.max() + wide, y.min() - tall, y.max() + tall)
        self.legend.show_keys(keys)
        silhouette = text.score(view.silhouette, 2)
        self.verdict.setText(f"Silhouette {silhouette}. Clusters far apart score near 1.")


PANEL = MeansPanel
