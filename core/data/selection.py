"""Rows picked in a view: how they are stored, and the tables that they become."""

from collections.abc import Sequence

import numpy as np

from satsuma.core.arrays import Ints, Mask
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.table import Table

SELECTED = Column("Selected", Kind.CATEGORICAL, Role.META, ("No", "Yes"))


def is_selection_column(column: Column) -> bool:
    return column.values == SELECTED.values and column.name.startswith(SELECTED.name)


def annotate(table: Table, selected: Mask | None = None) -> Table:
    """Every row, with a Selected column. It is the target of a table that has none."""
    role = Role.META if table.target else Role.TARGET
    column = Column(SELECTED.name, SELECTED.kind, role, SELECTED.values)
    return table.with_columns([(column, np.zeros(len(table)) if selected is None else selected)])


def as_ranges(numbers: Ints) -> list[list[int]]:
    """Row numbers as [first, last] pairs, so that a large selection makes a small file."""
    numbers = np.sort(numbers)
    if len(numbers) == 0:
        return []
    gaps = np.flatnonzero(np.diff(numbers) > 1)
    firsts, lasts = numbers[np.append(0, gaps + 1)], numbers[np.append(gaps, -1)]
    ranges: list[list[int]] = np.column_stack([firsts, lasts]).tolist()
    return ranges


def in_ranges(numbers: Ints, ranges: Sequence[tuple[int, int]]) -> Mask:
    if not ranges:
        return np.zeros(len(numbers), bool)
    firsts, lasts = np.sort(np.array(ranges), axis=0).T
    return np.asarray(np.searchsorted(firsts, numbers, "right") > np.searchsorted(lasts, numbers))


def numbered_rows(table: Table, ranges: Sequence[tuple[int, int]]) -> Mask:
    """From the first to the last of each pair, by the rows' numbers in their source."""
    return in_ranges(table.row_numbers(), [pair for pair in ranges if pair[0] <= pair[1]])


def thinned(count: int, most: int) -> Ints:
    """All the places up to `count` or, of too many, the same random ones every time."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))
