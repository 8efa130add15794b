"""Drawing how some scores are spread."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from satsuma.core.arrays import Floats
from satsuma.widgets.kit.plot import Plot

_BARS = 30


def draw_histograms(
    plot: Plot, series: Sequence[tuple[Floats, QColor]], also: Sequence[float] = ()
) -> float:
    """Over one range, which takes in `also`. Returns the tallest bar."""
    values = np.unique(np.concatenate([scores for scores, _ in series]).round(9))
    low, high = min([values[0], *also]), max([values[-1], *also])
    span = high - low or abs(high) / 10 or 1
    # An accuracy moves in steps, and bars that took in more of them than others would mislead.
    step = np.diff(values).min(initial=span / 5)
    width, tallest = step * np.ceil(span / _BARS / step), 1
    plot.wipe()
    for lane, (scores, colour) in enumerate(series):
        places, counts = np.unique((scores - values[0] + step / 2) // width, return_counts=True)
        bar = width * 0.88 / len(series)
        left = values[0] - step / 2 + (places + 0.06) * width + lane * bar
        plot.addItem(
            pg.BarGraphItem(x0=left, width=bar, height=counts, brush=colour, pen=pg.mkPen(None))
        )
        tallest = max(tallest, counts.max())
    plot.set_extent(low - span * 0.06 - width, high + span * 0.06 + width, 0, tallest * 1.22)
    return float(tallest)
