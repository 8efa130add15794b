import numpy as np
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtGui import QColor

from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.validation_curve.node import CurveSettings, Validation
from satsuma.widgets.kit.curves import add_scores, score_range
from satsuma.widgets.kit.legend import Key, line_key
from satsuma.widgets.kit.palette import series_colour, tint, translucent
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.sweep_panel import SweepPanel
from satsuma.widgets.kit.theme import font, theme
from satsuma.widgets.scoring import both_scores


class CurvePanel(SweepPanel[CurveSettings, Validation]):
    def build(self) -> None:
        super().build()
        self.reading = label(wrap=True, face=font(14, bold=True))
        self.set_stage((self.legend, 0), (self.plot, 1), (self.reading, 0))

    def draw(self, view: Validation) -> None:
        (sweep, curve, metric, best, marked), plot = view, self.plot
        (bottom, top), last = score_range([curve]), len(sweep.values) - 1
        plot.wipe()
        train = add_scores(plot, curve.train, series_colour(0), top)
        test = add_scores(plot, curve.test, theme().accent, top)
        plot.add_band(np.arange(last + 1), train, test, translucent(theme().faint, 0.16))
        plot.add_dots([best], [test[best]], theme().accent, 22, theme().surface, "star")
        sides = (
            ("← underfit", "overfit →")
            if sweep.dial.form.flexibility > 0
            else ("← overfit", "underfit →")
        )
        if sweep.dial.form.flexibility:
            plot.add_text(sides[0], 0, top, (0, 0), strong=True)
            plot.add_text(sides[1], last, top, (1, 0), strong=True)
        plot.set_axis("left", METRICS[metric].noun)
        plot.axes["left"].highest_tick = 1 if curve.higher_is_better else np.inf
        self.finish_plot(sweep, marked, bottom, top, headroom=0.09)
        self.legend.show_keys(
            [
                line_key("train", series_colour(0)),
                line_key("cross-validated", theme().accent),
                Key("gap", tint(theme().faint, 0.35), Symbols["s"]),
                Key(f"best: {sweep.names[best]}", QColor(theme().accent), Symbols["star"], 15),
            ]
        )
        scores = both_scores(curve.mean_train[marked], curve.mean_test[marked], METRICS[metric])
        self.reading.setText(f"{sweep.dial.title} {sweep.names[marked]}: {scores}")


PANEL = CurvePanel
