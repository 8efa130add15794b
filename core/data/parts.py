"""Selected parts of a plot of one column, split by another."""

from abc import abstractmethod
from collections.abc import Iterable

import numpy as np

from satsuma.core.arrays import Array, Mask, finite
from satsuma.core.data.column import Column
from satsuma.core.data.summaries import Groups, groups_of
from satsuma.core.data.table import Table
from satsuma.core.settings import Settings

LOW, BOX, HIGH = "low", "box", "high"


class Part(Settings):
    """It names its columns, so it never selects by others."""

    column: str
    split_by: str = ""
    group: str = ""

    def is_in(self, column: str, groups: Groups) -> bool:
        return (self.column, self.split_by) == (column, groups.column.name if groups.column else "")

    def rows(self, table: Table, groups: Groups) -> Mask | None:
        """None if the data have no such part."""
        if self.split_by and self.group not in groups.names:
            return None
        in_group = groups.of_row == (groups.names.index(self.group) if self.split_by else 0)
        within = self._within(table.column(self.column), table[self.column], in_group)
        return None if within is None else in_group & within

    @abstractmethod
    def _within(self, column: Column, cells: Array, in_group: Mask) -> Mask | None: ...


class Bar(Part):
    value: str | tuple[float, float]
    """A category, or the numbers from the first up to, and without, the second."""

    def _within(self, column: Column, cells: Array, in_group: Mask) -> Mask | None:
        if isinstance(self.value, str):
            return _in_category(column, cells, self.value)
        return (cells >= self.value[0]) & (cells < self.value[1]) if column.is_continuous else None


class Piece(Part):
    value: str
    """A category; for numbers, "box" (the middle half) or the whisker "low" or "high"."""

    def _within(self, column: Column, cells: Array, in_group: Mask) -> Mask | None:
        if column.is_categorical:
            return _in_category(column, cells, self.value)
        if self.value not in (LOW, BOX, HIGH) or not len(values := finite(cells[in_group])):
            return None
        first, third = np.quantile(values, [0.25, 0.75])
        low, high = cells < first, cells > third
        return np.asarray(
            {LOW: low, HIGH: high, BOX: ~low & ~high}[self.value] & np.isfinite(cells)
        )


def _in_category(column: Column, cells: Array, name: str) -> Mask | None:
    return cells == column.values.index(name) if name in column.values else None


def rows_in_parts(table: Table, parts: Iterable[Part]) -> Mask:
    found = (part.rows(table, groups_of(table, part.split_by)) for part in parts)
    return union(len(table), found)[0]


def union(rows: int, masks: Iterable[Mask | None]) -> tuple[Mask, int]:
    """With how many were None."""
    selected, gone = np.zeros(rows, bool), 0
    for mask in masks:
        if mask is None:
            gone += 1
        else:
            selected |= mask
    return selected, gone
