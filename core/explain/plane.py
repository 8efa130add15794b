"""A model's answers over a plane of two features, or along a line of one."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from satsuma.core.arrays import Floats, Ints, finite
from satsuma.core.data.binning import round_edges
from satsuma.core.data.column import MISSING_CODE
from satsuma.core.data.contours import Mesh, are_mixed
from satsuma.core.data.statistics import typical
from satsuma.core.data.table import Table
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Model
from satsuma.core.learn.tree.model import TreeModel

_COARSE, _FINER = 41, 4
STEPS = (_COARSE - 1) * _FINER + 1
_CURVE_POINTS = 400
_MARGIN = 0.03


@dataclass(frozen=True)
class Plane:
    """Any other feature of the data is held at its typical value."""

    data: Table
    x: str
    y: str
    """A second feature, or else a numeric target."""
    bounds: tuple[float, float, float, float]
    """Left, right, bottom and top."""

    @classmethod
    def around(cls, x: str, y: str, data: Table, *others: Table) -> "Plane":
        """Its edges are round numbers, so they hold still while points are painted."""
        ends: list[float] = []
        for name in (x, y):
            values = finite(np.concatenate([table[name] for table in (data, *others)]))
            low, *_, high = round_edges(values if len(values) else np.zeros(1), 14).tolist()
            ends += low - (high - low) * _MARGIN, high + (high - low) * _MARGIN
        return cls(data, x, y, (ends[0], ends[1], ends[2], ends[3]))

    @cached_property
    def mesh(self) -> Mesh:
        return Mesh.over(self.bounds, STEPS)

    @cached_property
    def _others(self) -> dict[str, float]:
        others = [f for f in self.data.features if f.name not in (self.x, self.y)]
        usual = {feature: typical(feature, self.data[feature.name]) for feature in others}
        return {
            f.name: MISSING_CODE if f.is_categorical and np.isnan(v) else v
            for f, v in usual.items()
        }

    @reused
    def true_lines(self) -> Floats:
        rule = self.data.rule
        return rule.lines(self.x, self.y, self.bounds) if rule else np.zeros((0, 4))

    def rows_at(self, xs: Floats, ys: Floats | float = 0) -> Table:
        cells = {**self._others, self.y: ys, self.x: xs}
        columns = [(f, np.full(len(xs), cells[f.name])) for f in self.data.features]
        return Table.from_columns(columns).with_history(self.data.history)

    def curve(self, model: Model) -> tuple[Floats, Floats]:
        """For a numeric target. What flies far off the plot is cut short."""
        xs, (bottom, top) = np.linspace(*self.bounds[:2], _CURVE_POINTS), self.bounds[2:]
        return xs, model.estimate(self.rows_at(xs)).clip(3 * bottom - 2 * top, 3 * top - 2 * bottom)

    def probabilities(self, model: Model, decided: Ints | None = None) -> Floats:
        """At each point of the mesh. They are exact near a border, and interpolated elsewhere.

        `decided` are the model's classes for the data, which give small islands away.
        """
        xs, ys = self.mesh.points()
        if isinstance(model, TreeModel):
            return model.estimate(self.rows_at(xs, ys))
        coarse = model.estimate(self.rows_at(*Mesh.over(self.bounds, _COARSE).points()))
        coarse = coarse.reshape(_COARSE, _COARSE, -1)
        fine = (_STRETCH @ coarse.transpose(2, 0, 1) @ _STRETCH.T).reshape(-1, STEPS**2).T.copy()
        doubtful = self._near_a_border(coarse.argmax(axis=2), decided)
        fine[doubtful] = model.estimate(self.rows_at(xs[doubtful], ys[doubtful]))
        return np.asarray(fine)

    def _near_a_border(self, best: Ints, decided: Ints | None) -> Ints:
        corner, squares = best[:-1, :-1], are_mixed(best)
        decided = self.data[self.data.require_target().name] if decided is None else decided
        left, right, bottom, top = self.bounds
        across = (self.data[self.x] - left) / (right - left) * (_COARSE - 1)
        up = (self.data[self.y] - bottom) / (top - bottom) * (_COARSE - 1)
        shown = np.isfinite(across) & np.isfinite(up)
        rows, columns = (at[shown].astype(int).clip(0, _COARSE - 2) for at in (up, across))
        strays = corner[rows, columns] != decided[shown]
        squares[rows[strays], columns[strays]] = True
        square_of = np.minimum(np.arange(STEPS) // _FINER, _COARSE - 2)
        return np.flatnonzero(squares[square_of][:, square_of])


_STRETCH = np.maximum(1 - np.abs(np.arange(STEPS)[:, None] / _FINER - np.arange(_COARSE)), 0)
