"""The charts: each learner's training and test score, and the scores of random splits."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from satsuma.core import Results
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.scores import METRICS, Metric, Scores
from satsuma.widgets.evaluate.test_and_score.table import score_title
from satsuma.widgets.kit.histogram import draw_histograms
from satsuma.widgets.kit.legend import Key
from satsuma.widgets.kit.palette import series_colour, tint, translucent
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.theme import theme

_BAR = 0.36
_MOST_DOTS = 300
_MOST_IN_DETAIL = 3


def draw_bars(plot: Plot, results: Results, metric: str) -> list[Key]:
    """For each learner a training bar and a test bar, with a dot for each fold."""
    train, test, count = series_colour(0), QColor(theme().accent), len(results.outcomes)
    bars: list[tuple[float, float, QColor, list[float]]] = []
    for place, one in enumerate(results.outcomes.values()):
        for y, value, colour, folds in (
            (place - _BAR / 2 - 0.02, one.train_score(metric), train, one.train_folds),
            (place + _BAR / 2 + 0.02, one.scores[metric], test, one.test_folds),
        ):
            if value is not None:
                bars.append((y, value, colour, _spread(folds, metric) * (count <= _MOST_IN_DETAIL)))
    baseline = [results.baseline] * (metric == results.metrics[0])
    values = [value for _, mean, _, dots in bars for value in (mean, *dots)] + baseline
    low, high = min([0.0, *values]), max([*values, float(METRICS[metric].at_most_one)]) or 1
    plot.wipe()
    for y, value, colour, dots in bars:
        fill = tint(colour, 0.45 if count <= _MOST_IN_DETAIL else 0.75)
        plot.addItem(
            pg.BarGraphItem(x0=[0], x1=[value], y=[y], height=_BAR, brush=fill, pen=pg.mkPen(None))
        )
        plot.add_lines([(value, y - _BAR / 2, value, y + _BAR / 2)], colour, 2.5)
        plot.add_dots(
            dots, y + np.linspace(-0.3, 0.3, len(dots)) * _BAR, translucent(theme().ink, 0.65), 6
        )
        if count <= _MOST_IN_DETAIL:
            end = max(0, value, *dots) + (high - low) * 0.015
            plot.add_text(METRICS[metric].show(value, 2), end, y, (0, 0.5), strong=True)
    keys = [
        Key(score_title(results, metric)),
        Key("train", tint(train, 0.7)),
        Key("test", tint(test, 0.7)),
    ]
    if any(dots for *_, dots in bars):
        keys.append(Key("one fold", QColor(theme().ink), size=6))
    for value in baseline:
        plot.add_lines([value, -0.55, value, count], theme().ink, 1.5, dashed=True)
        guess = "majority" if results.target.is_categorical else "mean"
        keys.append(Key(f"┆ {guess}: {METRICS[metric].show(value, 2)}"))
    plot.set_axis("left", "", names=[one.title for one in results.outcomes.values()])
    plot.set_axis("bottom", "")
    plot.axes["bottom"].highest_tick = 1 if METRICS[metric].at_most_one else np.inf
    plot.set_extent(
        low, high + (high - low) * (0.17 if count <= _MOST_IN_DETAIL else 0.03), -0.55, count - 0.45
    )
    return keys


def _spread(folds: tuple[Scores, ...], metric: str) -> list[float]:
    """Each fold's score; of very many, an even share that keeps the extremes."""
    values = [value for fold in folds if (value := fold[metric]) is not None]
    if len(values) > _MOST_DOTS:
        return list(np.quantile(values, np.linspace(0, 1, _MOST_DOTS), method="nearest"))
    return values if len(folds) > 1 else []


def draw_luck(plot: Plot, luck: dict[str, Floats], metric: Metric) -> list[Key]:
    draw_histograms(plot, [(scores, series_colour(at)) for at, scores in enumerate(luck.values())])
    plot.set_axis("bottom", f"{metric.noun} on the test rows")
    plot.set_axis("left", "splits", whole_numbers=True)
    return [Key(title, series_colour(at)) for at, title in enumerate(luck)]
