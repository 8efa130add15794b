import numpy as np

from satsuma.core.explore.clusters import Dendrogram
from satsuma.widgets.kit.drag_plot import DragPlot
from satsuma.widgets.kit.legend import Key, Legend
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.visualize.hierarchical_clustering.node import MOST_CLUSTERS, HierarchySettings


class HierarchyPanel(Panel[HierarchySettings, Dendrogram]):
    def build(self) -> None:
        self.legend, self.plot = Legend(), DragPlot("Dendrogram")
        self.plot.getPlotItem().hideAxis("bottom")
        self.plot.dragged.connect(self._drag)
        self.set_stage((self.legend, 0), (self.plot, 1))

    def _drag(self, _: float, y: float, gesture: object) -> None:
        if self.view:
            self.edit(gesture, clusters=min(1 + int((self.view.heights > y).sum()), MOST_CLUSTERS))

    def draw(self, view: Dendrogram) -> None:
        plot, labels = self.plot, np.array(view.bracket_labels)
        plot.wipe()
        for code in np.unique(labels).tolist():
            strokes = view.brackets[labels == code][:, [0, 1, 1, 2, 2, 3]]
            plot.add_lines(strokes, theme().muted if code < 0 else class_colour(None, code), 2.2)
        right, top = view.brackets[..., 0].max() + 10, view.heights[-1] * 1.1
        plot.add_lines([-5, view.cut, right, view.cut], theme().accent, 2.5)
        plot.set_axis("left", "distance (drag the cut)")
        plot.set_extent(-5, right, -top * 0.03, top)
        sizes = enumerate(view.sizes)
        self.legend.show_keys([Key(f"C{at + 1}: {n:,}", class_colour(None, at)) for at, n in sizes])


PANEL = HierarchyPanel
