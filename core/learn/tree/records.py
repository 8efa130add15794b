"""The data that Python and the compiled kernels share."""

from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints

ENTROPY, GAIN_RATIO, GINI, ERROR, VARIANCE = range(5)
CRITERIA = {
    "entropy": ENTROPY,
    "gain_ratio": GAIN_RATIO,
    "gini": GINI,
    "error": ERROR,
    "variance": VARIANCE,
}

# How a feature splits: at a threshold, into two sets of values, or one branch per value.
THRESHOLD, SUBSETS, EACH_VALUE = range(3)

MOST_VALUES_SEARCHED_FULLY = 12
MISSING_RANK = 2**31 - 1
NONE = -1

NODE = np.dtype(
    [
        ("parent", "i4"),
        ("branch", "i4"),  # its number among its parent's children
        ("depth", "i4"),
        ("start", "i4"),  # its training rows are rows[start : start + size]
        ("size", "i4"),
        ("feature", "i4"),
        ("branches", "i4"),  # 0 in a leaf
        ("missing_branch", "i4"),  # NONE if no training row here lacked the value
        ("largest_branch", "i4"),
        ("routes", "i4"),  # how many categories the split sends on; 0 for a threshold
        ("threshold", "f8"),
        ("value", "f8"),  # the majority class, or the mean
        ("loss", "f8"),  # rows outside the majority, or the sum of squared errors
    ],
    align=True,
)


# All of a node that most rows need on their way down, in a third of the memory.
STEP = np.dtype(
    [
        ("threshold", "f8"),  # NaN for a categorical feature
        ("feature", "u4"),
        ("onward", "u4", (2,)),  # its first two children, or a leaf itself twice
    ],
    align=True,
)


class Training(NamedTuple):
    matrix: Floats
    """Features by rows."""
    entries: Ints
    """Per feature, rank << 32 | row. Within each node's range they are sorted, missing last."""
    styles: Ints
    labels: Ints
    """Each row's class; all 0 for a numeric target."""
    targets: Floats
    """Each row's number; empty for classes."""
    copies: Ints
    """How often each row counts: once, unless it was drawn into a bootstrap."""
    n_log_n: Floats
    n_log_n_step: Floats
    quantum: float
    """n_log_n holds whole multiples of this, so sums of it are exact in any order."""
    criterion: int
    min_leaf: int
    min_split: int
    max_depth: int
    stop_at_majority: float
    pivot_share: float = 1 / 16
    """Many categories are lined up by the largest class, and by each with this share of a node."""

    @classmethod
    def empty(cls) -> "Training":
        floats, small = np.zeros(0), np.zeros(0, np.uint32)
        tables = np.zeros((0, 0)), np.zeros((0, 0), np.int64), np.zeros(0, np.int64)
        return cls(*tables, small, floats, small, floats, floats, 0.0, 0, 0, 0, 0, 0.0)


class Scratch(NamedTuple):
    """One thread's working memory, so that the kernel never allocates."""

    branch_of_row: Ints
    spare: Ints
    bounds: Ints
    order: Ints
    keys: Floats
    present: Ints
    totals: Ints
    left: Ints
    right: Ints
    tallies: Array

    @classmethod
    def allocate(cls, rows: int, classes: int) -> "Scratch":
        return cls(
            branch_of_row=np.empty(rows, np.int32),
            spare=np.empty(rows + 1, np.int64),
            bounds=np.empty(rows + 1, np.int64),
            order=np.empty(rows, np.int64),
            keys=np.empty(rows),
            present=np.empty(classes, np.uint32),
            totals=np.zeros(classes, np.uint32),
            left=np.empty(classes, np.uint32),
            right=np.empty(classes, np.uint32),
            tallies=np.empty((MOST_VALUES_SEARCHED_FULLY + 2, classes)),
        )


class Here(NamedTuple):
    """The node being split."""

    size: int
    classes: int
    """How many of Scratch.present are in use."""
    merit: float
    mean: float
    drift: float
    """What rounding left of the mean after subtracting it."""
    tolerance: float
    """Gains closer than this are tied."""
