"""One column, split by another: counts for bars, and quartiles for boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.binning import round_edges
from satsuma.core.data.column import Column
from satsuma.core.data.statistics import Profile, profile
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads, reused

_FACTS = ("missing", "different", "mean", "deviation", "lowest", "median", "highest")


@dataclass(frozen=True, eq=False)
class Groups:
    """Rows divided by a categorical column, or by none. Missing values are a last group."""

    column: Column | None
    names: tuple[str, ...]
    of_row: Ints


@reused
def groups_of(table: Table, name: str) -> Groups:
    if not name:
        return Groups(None, ("All rows",), np.zeros(len(table), np.intp))
    column, codes = table.column(name), table[name]
    if table.known(name).all():
        return Groups(column, column.values, codes)
    names = (*column.values, text.unused_name("missing", column.values))
    return Groups(column, names, np.where(codes < 0, len(column.values), codes))


@dataclass(frozen=True, eq=False)
class Histogram:
    column: Column
    groups: Groups
    labels: tuple[str, ...]
    edges: Floats | None
    """None for a categorical column, whose bins are its values."""
    cell_of_row: Ints
    """Each row's place in `counts`, read row by row; -1 for one that is in no bin."""
    counts: Ints
    """Groups by bins."""

    def by_group(self) -> dict[str, dict[str, int]]:
        counts = (dict(zip(self.labels, row, strict=True)) for row in self.counts.tolist())
        return dict(zip(self.groups.names, counts, strict=True))

    def count(self, rows: np.ndarray) -> Ints:
        """Like `counts`, for some rows."""
        cells = self.cell_of_row[rows]
        return np.bincount(cells[cells >= 0], minlength=self.counts.size).reshape(self.counts.shape)


@reused
def histogram(table: Table, name: str, groups: Groups, bins: int = 10) -> Histogram:
    column, cells = table.column(name), table[name]
    edges, labels, bin_of_row = None, column.values, cells
    if column.is_continuous:
        finite = np.isfinite(cells)
        edges = round_edges(cells[finite] if finite.any() else np.zeros(1), bins)
        labels = tuple(f"{column.show(a)} to under {column.show(b)}" for a, b in pairwise(edges))
        bin_of_row = np.where(finite, np.searchsorted(edges, cells, "right") - 1, -1)
    shape = (len(groups.names), len(labels))
    cell_of_row = np.where(bin_of_row < 0, -1, groups.of_row * len(labels) + bin_of_row)
    counts = np.bincount(cell_of_row[cell_of_row >= 0], minlength=shape[0] * shape[1])
    return Histogram(column, groups, labels, edges, cell_of_row, counts.reshape(shape))


class Box(NamedTuple):
    rows: int
    lowest: float
    first_quartile: float
    median: float
    third_quartile: float
    highest: float
    mean: float
    deviation: float
    """The sample standard deviation; 0 for one row."""


@reused
def boxes(table: Table, name: str, groups: Groups) -> dict[str, Box]:
    """By name, for each group that has a finite value."""
    cells = table[name]
    finite = np.isfinite(cells)
    found = {}
    for place, group in enumerate(groups.names):
        values = cells[finite & (groups.of_row == place)]
        if len(values):
            quantiles = np.quantile(values, [0, 0.25, 0.5, 0.75, 1]).tolist()
            spread = float(values.std(ddof=1)) if len(values) > 1 else 0.0
            found[group] = Box._make([len(values), *quantiles, float(values.mean()), spread])
    return found


def profiles_of(table: Table, groups: Groups) -> list[Profile]:
    job = current_job()

    def profile_of(column: Column) -> Profile:
        job.check()
        return profile(column, table[column.name], groups.of_row, len(groups.names))

    return in_threads(profile_of, table.columns)


def profiles_as_table(profiles: Sequence[Profile]) -> Table:
    facts = {fact: [getattr(one, fact) for one in profiles] for fact in _FACTS}
    return Table.listing({"column": [one.column.name for one in profiles]}, facts)


def column_statistics(table: Table) -> Table:
    """A row for each column."""
    return profiles_as_table(profiles_of(table, groups_of(table, "")))
