from satsuma.core import DataGenerator
from satsuma.core.data.generators import SHAPES
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.scatter.marks import legend_keys
from satsuma.widgets.kit.scatter.plot import ScatterPlot
from satsuma.widgets.points import Scatter


class GeneratePanel(Panel[DataGenerator, Scatter]):
    def build(self) -> None:
        self.about, self.legend, self.plot = label(wrap=True), Legend(), ScatterPlot()
        self.plot.tool = "pan"
        self.set_stage((self.about, 0), (self.legend, 0), (self.plot, 1))

    @property
    def is_drawing(self) -> bool:
        return self.plot.is_drawing

    def draw(self, view: Scatter) -> None:
        self.about.setText(SHAPES[self.settings.shape].about)
        self.legend.show_keys(legend_keys(view))
        self.plot.show_points(view)


PANEL = GeneratePanel
