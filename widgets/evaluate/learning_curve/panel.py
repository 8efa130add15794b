import math

from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.learning_curve.node import Learning, LearningSettings
from satsuma.widgets.kit.curves import add_scores, score_range
from satsuma.widgets.kit.legend import Key, Legend
from satsuma.widgets.kit.palette import series_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plot import Plot

_MOST_WITH_SPREAD = 3


class LearningPanel(Panel[LearningSettings, Learning]):
    def build(self) -> None:
        self.legend, self.plot = Legend(), Plot()
        self.plot.box.setMouseEnabled(False, False)
        self.set_stage((self.legend, 0), (self.plot, 1))

    def draw(self, view: Learning) -> None:
        curves, plot = list(view.curves.values()), self.plot
        (bottom, top), sizes = score_range(curves), curves[0].values
        plot.wipe()
        for place, curve in enumerate(curves):
            add_scores(plot, curve.train, series_colour(place), top, True, len(curves) == 1)
            add_scores(
                plot, curve.test, series_colour(place), top, spread=len(curves) <= _MOST_WITH_SPREAD
            )
        plot.set_axis("bottom", "training rows", names=[f"{size:,}" for size in sizes])
        plot.set_axis("left", METRICS[view.metric].noun)
        plot.axes["left"].highest_tick = 1 if curves[0].higher_is_better else math.inf
        plot.set_extent(-0.3, len(sizes) - 0.7, bottom, top - (top - bottom) * 0.08)
        keys = [Key(title, series_colour(place)) for place, title in enumerate(view.curves)]
        self.legend.show_keys([*keys, Key("╌ train"), Key("━ cross-validated")])


PANEL = LearningPanel
