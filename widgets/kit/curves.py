"""Drawing scores that vary over the folds."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtGui import QColor

from satsuma.core.arrays import Floats, finite
from satsuma.core.evaluate.curves import Curve
from satsuma.widgets.kit.palette import translucent
from satsuma.widgets.kit.plot import Plot

_FAR_OFF = 2.5


def score_range(curves: Iterable[Curve]) -> tuple[float, float]:
    """An error that explodes runs off the top, or it would flatten all the rest."""
    curves = list(curves)
    means = finite(np.ravel([[c.train.mean(axis=1), c.test.mean(axis=1)] for c in curves]))
    if curves[0].higher_is_better:
        low = float(means.min()) - max(0.12 * (1 - means.min()), 0.02)
        return max(low, -0.02), 1 + (1 - low) * 0.13
    best = min(finite(curve.test.mean(axis=1)).min() for curve in curves)
    worst_train = max(finite(curve.train.mean(axis=1)).max() for curve in curves)
    return 0, float(min(means.max(), _FAR_OFF * max(best, worst_train))) * 1.2 or 1


def add_scores(
    plot: Plot,
    scores: Floats,
    colour: QColor | str,
    top: float,
    dashed: bool = False,
    spread: bool = True,
) -> Floats:
    """The mean over the folds, in a band of one standard deviation. Returns what it drew."""
    mean, deviation = scores.mean(axis=1), scores.std(axis=1)
    x = np.flatnonzero(np.isfinite(mean))
    low, middle, high = (np.minimum(mean + side * deviation, 3 * top)[x] for side in (-1, 0, 1))
    if spread:
        plot.add_band(
            x, low, np.minimum(high, 1) if scores[x].max() <= 1 else high, translucent(colour, 0.16)
        )
    plot.add_curve(x, middle, colour, 2 if dashed else 2.5, dashed)
    if not dashed:
        plot.add_dots(x, middle, colour, 7)
    return np.asarray(np.minimum(mean, 3 * top))
