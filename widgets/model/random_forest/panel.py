import numpy as np

from satsuma.core import ForestLearner
from satsuma.core.evaluate.scores import METRICS
from satsuma.core.explain.reasons import Reason, largest_first
from satsuma.widgets.kit.grid import Grid
from satsuma.widgets.kit.legend import Key, Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import tooltip
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.reasons_grid import show_reasons
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.model.random_forest.node import ForestView


class ForestPanel(Panel[ForestLearner, ForestView]):
    when_empty = "Connect data to see the out-of-bag score and the features' importances."

    def build(self) -> None:
        self.legend, self.plot, self.grid = Legend(), Plot(), Grid(fit_height=4)
        self.legend.setToolTip(tooltip("Each row is voted on by the trees that never saw it."))
        self.set_stage((self.legend, 0), (self.plot, 1), (self.grid, 0))

    def draw(self, view: ForestView) -> None:
        scores, known = view.out_of_bag, view.out_of_bag[np.isfinite(view.out_of_bag)]
        self.plot.wipe()
        self.plot.setVisible(len(known) > 1)
        title = f"out-of-bag {METRICS[view.metric].noun}"
        self.legend.show_keys([Key(title)] * (len(known) > 1))
        if len(known) > 1:
            self.plot.add_curve(np.arange(len(scores)) + 1, scores, theme().accent)
            margin = np.ptp(known) * 0.1 or 0.01
            self.plot.set_axis("bottom", "trees", whole_numbers=True)
            self.plot.set_extent(0, len(scores), known.min() - margin, known.max() + margin)
        reasons = largest_first([Reason(*pair) for pair in view.importances.items()])
        show_reasons(self.grid, reasons, ("Feature", "", "Importance"))


PANEL = ForestPanel
