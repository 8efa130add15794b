"""Rows as points in a plane, and regions drawn around them."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats, Ints, Mask
from satsuma.core.data.table import Table
from satsuma.core.settings import Settings

_CATEGORY_JITTER = 0.28  # of the distance between categories, which would be one dot without it
_MIXERS = (0x9E3779B97F4A7C15, 0xD1B54A32D192ED03)


class Axis(Settings):
    """How a column maps to a coordinate."""

    column: str
    categories: tuple[str, ...] = ()
    """For a categorical column: the names that stand at 0, 1, 2 and so on."""
    jitter: float = 0
    """The furthest that a point is moved, in the axis' units."""

    @classmethod
    def over(cls, table: Table, name: str, jitter: float) -> "Axis":
        """`jitter` runs from 0 to 1."""
        column, cells = table.column(name), table[name]
        if column.is_categorical:
            reach = _CATEGORY_JITTER + (0.48 - _CATEGORY_JITTER) * jitter
            return cls(column=name, categories=column.values, jitter=reach)
        finite = cells[np.isfinite(cells)] if jitter else cells[:0]
        span = float(finite.max() / 10 - finite.min() / 10) if len(finite) else 0.0
        return cls(column=name, jitter=span * jitter / 2)

    def fits(self, table: Table) -> bool:
        if self.column not in table:
            return False
        column = table.column(self.column)
        return column.is_categorical if self.categories else column.is_continuous

    def coordinates(self, table: Table, dimension: int) -> Floats:
        """NaN for a row that cannot be drawn. Jitter follows a row's identity, so it stays put."""
        column, cells = table.column(self.column), table[self.column]
        if column.is_categorical:
            cells = column.as_floats(column.recode(cells, self.categories))
        cells = np.where(np.isfinite(cells), cells, np.nan)
        return (
            cells + self.jitter * _noise(table.row_numbers(), dimension) if self.jitter else cells
        )


def _noise(numbers: Ints, dimension: int) -> Floats:
    """From -1 to 1. Saved regions depend on these exact values."""
    mixed = numbers.astype(np.uint64)
    for _ in range(2):
        mixed *= np.uint64(_MIXERS[dimension])
        mixed ^= mixed >> np.uint64(29)
    return np.asarray((mixed >> np.uint64(11)) / 2.0**52 - 1)


class Region(Settings):
    """A polygon, with the axes that it was drawn on, so that it keeps its rows on any others."""

    x: Axis
    y: Axis
    points: Annotated[tuple[tuple[float, float], ...], Field(min_length=3, max_length=10_000)]
    remove: bool = False

    def fits(self, table: Table) -> bool:
        return self.x.fits(table) and self.y.fits(table)


def rows_in_regions(table: Table, regions: Sequence[Region]) -> Mask:
    """Add and remove the regions' rows in order."""
    selected = np.zeros(len(table), bool)
    for region in regions:
        x, y = region.x.coordinates(table, 0), region.y.coordinates(table, 1)
        selected[inside(x, y, np.array(region.points))] = not region.remove
    return selected


def inside(x: Floats, y: Floats, polygon: Floats) -> Ints:
    """The points from which a ray to the right crosses the outline an odd number of times."""
    (left, bottom), (right, top) = polygon.min(axis=0), polygon.max(axis=0)
    near = np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))
    near = near[np.argsort(y[near])]  # so that each edge meets just one range of them
    x, y = x[near], y[near]
    odd = np.zeros(len(near), bool)
    for (x1, y1), (x2, y2) in zip(polygon, np.roll(polygon, 1, axis=0), strict=True):
        if y1 != y2:
            level = slice(*np.searchsorted(y, sorted((y1, y2))))
            odd[level] ^= x[level] < x1 + (y[level] - y1) / (y2 - y1) * (x2 - x1)
    return near[odd]
