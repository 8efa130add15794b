"""How closely pairs of numeric columns move together."""

from typing import Literal, NamedTuple

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.column import Role
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job, reused
from satsuma.core.libraries import library

MOST_COLUMNS = 1_000


class Pair(NamedTuple):
    first: str
    second: str
    r: float


class Correlations(NamedTuple):
    pairs: list[Pair]

    @property
    def strongest(self) -> list[list[str | float]]:
        return [[*pair] for pair in self.pairs[:10]]

    def only_with(self, column: str) -> "Correlations":
        return Correlations([pair for pair in self.pairs if column in pair[:2]])

    def to_table(self) -> Table:
        first, second, r = zip(*self.pairs, strict=True)
        return Table.listing({"first": first, "second": second}, {"correlation": r})


@reused
def correlations(table: Table, method: Literal["pearson", "spearman"] = "pearson") -> Correlations:
    """The strongest first, each over the rows that have both. An undefined one is left out."""
    names = [c.name for c in table.columns if c.is_continuous and c.role is not Role.META]
    if not 2 <= len(names) <= MOST_COLUMNS:
        raise SatsumaError(
            f"This needs 2 to {MOST_COLUMNS:,} numeric columns, and the data have {len(names):,}."
        )
    by_rank = {"pearson": False, "spearman": True}[method]
    job, columns = current_job(), [table[name] for name in names]
    known = [np.isfinite(cells) for cells in columns]
    is_whole = np.array([mask.all() for mask in known])
    matrix = np.full((len(names),) * 2, np.nan)
    whole = [cells for cells, has_all in zip(columns, is_whole, strict=True) if has_all]
    matrix[np.ix_(is_whole, is_whole)] = _matrix(whole, by_rank)
    firsts, seconds = np.triu_indices(len(names), 1)
    with_gaps = np.flatnonzero(~(is_whole[firsts] & is_whole[seconds]))
    for done, (a, b) in enumerate(zip(firsts[with_gaps], seconds[with_gaps], strict=True)):
        job.report(done / len(with_gaps))
        both = known[a] & known[b]
        matrix[a, b] = _matrix([columns[a][both], columns[b][both]], by_rank)[0, 1]
    r = matrix[firsts, seconds]
    order = np.argsort(-np.abs(r), kind="stable")[: np.isfinite(r).sum()]
    if len(order) == 0:
        raise SatsumaError("No two numeric columns vary over the same rows.")
    return Correlations([Pair(names[firsts[at]], names[seconds[at]], float(r[at])) for at in order])


def _matrix(columns: list[Floats], by_rank: bool) -> Floats:
    if len(columns) < 2 or len(columns[0]) < 2:
        return np.full((len(columns),) * 2, np.nan)
    with np.errstate(all="ignore"):
        return np.asarray(np.corrcoef([_comparable(cells, by_rank) for cells in columns]))


def _comparable(cells: Floats, by_rank: bool) -> Floats:
    """From 0 to 1, so that a constant is undefined and not rounding noise."""
    current_job().check()
    if by_rank:
        cells = library("scipy.stats").rankdata(cells)
    return np.asarray((cells - cells.min()) / np.ptp(cells))
