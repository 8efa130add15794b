"""The data that Python and the forest's kernel share."""

from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints

BINS = 255
"""For known values. Missing ones have the next."""


class Binned(NamedTuple):
    ranks: Ints
    """Features by rows."""
    bins: Array
    """The same, cut into ranges that hold equally many ranks."""
    rank_counts: Ints
    tried: int
    """How many features a split looks at."""

    @classmethod
    def allocate(cls, features: int, rows: int, tried: int) -> "Binned":
        shape = features, rows
        return cls(
            np.empty(shape, np.int32),
            np.empty(shape, np.uint8),
            np.empty(features, np.int64),
            tried,
        )


class Bench(NamedTuple):
    """One thread's working memory, beside a Scratch."""

    rows: Ints
    """A node's range starts with each of its rows once. A leaf's then has every copy."""
    cells: Ints
    """For each of the node's rows, its bin or its rank."""
    columns: Ints
    """For each of the node's rows, its class' place among those in the node."""
    amounts: Floats
    """What each adds to the histogram: its copies, or their deviations."""
    copies: Floats
    run: Ints
    histogram: Floats
    """Bins by the node's classes, or by deviations and copies. All 0 between uses."""
    occupied: Array
    """A bit for each bin."""
    counts: Ints
    place_of_class: Ints
    places: Ints
    """0, 1, 2 and so on."""
    sides: Floats
    """What is on the left, on the right, and in all."""
    waiting: Ints
    """Nodes to grow: parent, branch, start, size and different rows."""
    features: Ints
    random: Array
    """The state of a xorshift generator."""

    @classmethod
    def allocate(cls, rows: int, classes: int, features: int) -> "Bench":
        width = max(classes, 2)
        return cls(
            rows=np.empty(rows + 1, np.int64),
            cells=np.empty(rows, np.uint32),
            columns=np.empty(rows, np.uint32),
            amounts=np.empty(rows),
            copies=np.empty(rows),
            run=np.empty(rows + 1, np.int64),
            histogram=np.zeros((BINS + 1) * width),
            occupied=np.zeros(4, np.uint64),
            counts=np.empty(257, np.int64),
            place_of_class=np.empty(width, np.uint32),
            places=np.arange(width, dtype=np.uint32),
            sides=np.empty((3, width)),
            waiting=np.empty((rows + 1, 5), np.int64),
            features=np.arange(features),
            random=np.ones(1, np.uint64),
        )
