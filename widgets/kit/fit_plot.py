"""Predicted against actual numbers."""

import numpy as np

from satsuma.core import Results
from satsuma.core.data.selection import thinned
from satsuma.widgets.kit.legend import Key, line_key
from satsuma.widgets.kit.palette import series_colour, translucent
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.theme import theme

_MOST_DOTS = 3_000


def draw_fit(plot: Plot, results: Results) -> list[Key]:
    rows = thinned(len(results.actual), _MOST_DOTS // len(results.outcomes))
    actual, keys = results.actual[rows], []
    low, high = float(actual.min()), float(actual.max())
    margin = (high - low) * 0.12 or 1
    low, high = low - margin, high + margin
    plot.wipe()
    plot.add_lines([low, low, high, high], theme().muted, dashed=True)
    for place, outcome in enumerate(results.outcomes.values()):
        keys.append(Key(outcome.title, series_colour(place)))
        predicted = np.clip(outcome.estimates[rows], low, high)  # a wild one shows at the edge
        plot.add_dots(actual, predicted, translucent(series_colour(place), 0.6), 7)
    plot.set_axis("bottom", f"actual {results.target.name}", results.target)
    plot.set_axis("left", "predicted", results.target)
    plot.set_extent(low, high, low, high)
    return [*keys, line_key("perfect", theme().muted)]
