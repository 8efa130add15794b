"""Short names for array types, and small helpers for arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def spans(starts: Ints, sizes: Ints) -> Ints:
    """All the numbers in the ranges [start, start + size), one range after another."""
    before = np.cumsum(sizes) - sizes
    return np.asarray(np.repeat(starts - before, sizes) + np.arange(sizes.sum()))


def finite(cells: Floats) -> Floats:
    is_finite = np.isfinite(cells)
    return cells if is_finite.all() else cells[is_finite]
