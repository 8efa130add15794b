"""Where each row of a scatter plot stands, and how it is marked."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from satsuma.core import Column, Table
from satsuma.core.arrays import Floats, Ints, Mask
from satsuma.core.data.plane import Axis
from satsuma.core.jobs import reused

SHADES = 24  # steps of colour for a numeric column
SIZES = 6
SHAPES = 7


@dataclass(frozen=True, eq=False)
class Scale:
    """A column as steps of colour, shape or size. Missing is -1."""

    column: Column | None
    steps: Ints
    low: float = 0
    high: float = 0


@dataclass(frozen=True, eq=False)
class Points:
    table: Table
    x_axis: Axis
    y_axis: Axis
    rows: Ints
    """Those that can be drawn, mixed so that no class lies on top of the others."""
    x: Floats
    y: Floats
    bounds: tuple[float, float, float, float]
    """Left, right, bottom and top."""


@reused
def place_points(table: Table, x_name: str, y_name: str, jitter: float) -> Points:
    x_axis, y_axis = Axis.over(table, x_name, jitter), Axis.over(table, y_name, jitter)
    x, y = x_axis.coordinates(table, 0), y_axis.coordinates(table, 1)
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~np.isnan(x) & ~np.isnan(y)))
    x, y = x[rows], y[rows]
    return Points(table, x_axis, y_axis, rows, x, y, (*_extent(x_axis, x), *_extent(y_axis, y)))


def _extent(axis: Axis, values: Floats) -> tuple[float, float]:
    if axis.categories:
        return -0.5, len(axis.categories) - 0.5
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 1.0)
    return (low, high) if low < high else (low - 1, high + 1)


@reused
def scale_of(points: Points, name: str, steps: int) -> Scale:
    """A categorical column keeps its codes. A numeric one is cut into that many steps."""
    if not name:
        return Scale(None, np.zeros(len(points.rows), np.int32))
    column, cells = points.table.column(name), points.table[name][points.rows]
    if column.is_categorical:
        return Scale(column, cells)
    finite = np.isfinite(cells)
    low, high = (cells[finite].min(), cells[finite].max()) if finite.any() else (0.0, 0.0)
    share = (np.where(finite, cells, low) - low) / (high - low or 1)
    return Scale(
        column, np.where(finite, np.rint(share * (steps - 1)), -1).astype(np.int32), low, high
    )


class Scatter(NamedTuple):
    points: Points
    color: Scale
    shape: Scale
    size: Scale
    selected: Mask
    in_subset: Mask | None
    """Like `selected`, for each point. None if there is no subset."""
    truth: Floats
    """The lines of the rule that generated the data."""


@reused
def true_lines(points: Points) -> Floats:
    rule, axes = points.table.rule, (points.x_axis.column, points.y_axis.column)
    return rule.lines(*axes, points.bounds) if rule else np.zeros((0, 4))


def plain_scatter(table: Table, x: str, y: str) -> Scatter:
    """Coloured by class, with nothing selected."""
    points, target = place_points(table, x, y, 0), table.target
    colour = scale_of(points, target.name if target and target.is_categorical else "", SHADES)
    nothing, selected = scale_of(points, "", 1), np.zeros(len(points.rows), bool)
    return Scatter(points, colour, nothing, nothing, selected, None, true_lines(points))
