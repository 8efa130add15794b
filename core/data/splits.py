"""Seeded ways to divide rows. Rows with one identity always stay on the same side."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Ints, Mask
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError

_GOLDEN = (5**0.5 - 1) / 2  # its multiples fill the range from 0 to 1 most evenly


class Split(NamedTuple):
    train: Ints
    test: Ints

    @classmethod
    def holding_out(cls, held_out: Mask) -> "Split":
        return cls(np.flatnonzero(~held_out), np.flatnonzero(held_out))


class Splitter:
    """Divides a table's identities, which are its rows unless a bootstrap repeated some."""

    def __init__(self, table: Table, stratify: bool = True, seed: int = 0) -> None:
        _, first, self._identity_of_row, self._repeats = np.unique(
            table.row_numbers(), return_index=True, return_inverse=True, return_counts=True
        )
        self.identities = len(first)
        self._random = np.random.default_rng(seed)
        self._classes: Ints = np.zeros(self.identities, np.intp)
        if stratify and table.target and table.target.is_categorical:
            self._classes = table[table.target.name][first] + 1  # missing is a class too

    def _shuffled_within_classes(self) -> Ints:
        order = self._random.permutation(self.identities)
        return order[np.argsort(self._classes[order], kind="stable")]

    def folds(self, count: int) -> Ints:
        """Each row's fold. Every class is dealt out evenly, however rare."""
        if count > self.identities:
            rows = text.counted(self.identities, "different row")
            raise SatsumaError(f"{count} folds need {count} rows or more. The data have {rows}.")
        fold = np.empty(self.identities, np.intp)
        fold[self._shuffled_within_classes()] = np.arange(self.identities) % count
        return fold[self._identity_of_row]

    def cross_validation(self, count: int) -> Iterator[Split]:
        fold_of_row = self.folds(count)
        return (Split.holding_out(fold_of_row == fold) for fold in range(count))

    def leave_one_out(self) -> Iterator[Split]:
        return (Split.holding_out(self._identity_of_row == one) for one in range(self.identities))

    def _places_in_class(self, order: Ints) -> Ints:
        """For identities that are sorted by class."""
        sizes = np.bincount(self._classes)
        return np.arange(len(order)) - (np.cumsum(sizes) - sizes)[self._classes[order]]

    def _even_order(self) -> Ints:
        """Each class is spread evenly over it, so any first part has them in proportion."""
        order, sizes = self._shuffled_within_classes(), np.bincount(self._classes)
        classes = self._classes[order]
        tie_break = self._random.random(len(sizes))[classes] * 1e-9
        return order[np.argsort((self._places_in_class(order) + 0.5 + tie_break) / sizes[classes])]

    def shuffled_rows(self) -> Ints:
        """All of them, with the classes in proportion in any first part."""
        return np.argsort(np.argsort(self._even_order())[self._identity_of_row], kind="stable")

    def sample(self, size: int, leave_some: bool = False) -> Split:
        """`size` random rows against the rest; a few more where that keeps repeats together."""
        order = self._even_order()
        repeats = self._repeats[order]
        count = int(np.searchsorted(np.cumsum(repeats) - repeats, size))
        held_out = np.ones(self.identities, bool)
        held_out[order[: min(count, self.identities - leave_some)]] = False
        return Split.holding_out(held_out[self._identity_of_row])

    def steady_sample(self, test_share: float) -> Split:
        """Evenly spread in each class. A row stays on its side when more are added after it."""
        order = np.argsort(self._classes, kind="stable")
        place = np.empty(self.identities)
        place[order] = self._places_in_class(order)
        lot = ((place + 1) * _GOLDEN + self._random.random()) % 1
        return Split.holding_out(((lot < test_share) & (place > 0))[self._identity_of_row])

    def bootstrap(self) -> Split:
        """As many rows as there are, drawn with replacement, against those never drawn."""
        size = len(self._identity_of_row)
        drawn = np.sort(self._random.integers(0, size, size))
        is_drawn = np.zeros(self.identities, bool)
        is_drawn[self._identity_of_row[drawn]] = True
        return Split(drawn, np.flatnonzero(~is_drawn[self._identity_of_row]))


def share_of(rows: int, share: float) -> int:
    """A share of the rows, rounded up, without letting 0.07 × 100 become 8."""
    return math.ceil(round(rows * share, 6))
