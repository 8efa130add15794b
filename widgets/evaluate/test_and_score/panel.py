import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from satsuma.core import Results
from satsuma.core.evaluate.scores import METRICS, Scores
from satsuma.widgets.evaluate.test_and_score.node import ScoreSettings, ScoreView
from satsuma.widgets.evaluate.test_and_score.table import score_title, show_scores
from satsuma.widgets.kit.grid import Grid
from satsuma.widgets.kit.legend import Key, Legend
from satsuma.widgets.kit.palette import tint, translucent
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.theme import theme

_BAR = 0.36
_MOST_DOTS = 300


class ScorePanel(Panel[ScoreSettings, ScoreView]):
    def build(self) -> None:
        self.legend, self.plot, self.grid = Legend(), Plot(), Grid(fit_height=8)
        self.plot.box.setMouseEnabled(False, False)
        self.plot.box.invertY(True)
        self.plot.setMinimumHeight(120)
        self.grid.chosen.connect(lambda row, column, extend: self._chart(row))
        self.set_stage((self.legend, 0), (self.plot, 1), (self.grid, 0))

    def _chart(self, row: int) -> None:
        if self.view and row < len(self.view.results.metrics):
            self.edit(chart=self.view.results.metrics[row])

    def draw(self, view: ScoreView) -> None:
        show_scores(self.grid, view.results, marked=view.chart)
        self._draw_chart(view.results, view.chart)

    def _draw_chart(self, results: Results, metric: str) -> None:
        """For each learner a training bar and a test bar, with a dot for each fold."""
        self.plot.wipe()
        train, test = QColor(theme().faint), QColor(theme().accent)
        bars: list[tuple[float, float, QColor, list[float]]] = []
        for place, one in enumerate(results.outcomes.values()):
            for y, value, colour, folds in (
                (place - _BAR / 2 - 0.02, one.train_score(metric), train, one.train_folds),
                (place + _BAR / 2 + 0.02, one.scores[metric], test, one.test_folds),
            ):
                if value is not None:
                    bars.append((y, value, colour, _spread(folds, metric)))
        values = [value for _, mean, _, dots in bars for value in (mean, *dots)]
        low = min([0.0, *values])
        high = max([*values, float(METRICS[metric].at_most_one)]) or 1
        for y, value, colour, dots in bars:
            bar = pg.BarGraphItem(
                x0=[0], x1=[value], y=[y], height=_BAR, brush=tint(colour, 0.45), pen=pg.mkPen(None)
            )
            self.plot.addItem(bar)
            self.plot.add_lines([(value, y - _BAR / 2, value, y + _BAR / 2)], colour, 2.5)
            ys = y + np.linspace(-0.3, 0.3, len(dots)) * _BAR
            self.plot.addItem(
                pg.ScatterPlotItem(dots, ys, size=6, pen=None, brush=translucent(theme().ink, 0.65))
            )
            end = max(0, value, *dots) + (high - low) * 0.015
            self.plot.add_text(METRICS[metric].show(value, 2), end, y, (0, 0.5), strong=True)
        keys = [Key("train", tint(train, 0.7)), Key("test", tint(test, 0.7))]
        if any(dots for *_, dots in bars):
            keys.append(Key("one fold", QColor(theme().ink), size=6))
        self.legend.show_keys([Key(score_title(results, metric)), *keys])
        self.plot.set_axis("left", "", names=[one.title for one in results.outcomes.values()])
        self.plot.set_axis("bottom", "")
        self.plot.set_extent(low, high + (high - low) * 0.17, -0.55, len(results.outcomes) - 0.45)


def _spread(folds: tuple[Scores, ...], metric: str) -> list[float]:
    """Each fold's score; of very many, an even share that keeps the extremes."""
    values = [value for fold in folds if (value := fold[metric]) is not None]
    if len(values) > _MOST_DOTS:
        return list(np.quantile(values, np.linspace(0, 1, _MOST_DOTS), method="nearest"))
    return values if len(folds) > 1 else []


PANEL = ScorePanel
