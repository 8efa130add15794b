"""The lines that particular models draw on a plane."""

from typing import NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Floats
from satsuma.core.data.contours import Mesh
from satsuma.core.explain.plane import Plane
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.learn.library.svm import SVMModel
from satsuma.core.learn.tree.model import TreeModel

NO_LINES = np.zeros((0, 4))
_MOST_CUTS = 2_000
_MOST_PAIRS = 45
_ALONG = np.linspace(0, 1, 240)
# Three corners fix a plane. The other points check that steps before the model have not bent it.
_PROBES = np.array([(0, 0), (1, 0), (0, 1), (1, 1), (0.37, 0.61)])


class Equation(NamedTuple):
    """x·weights[0] + y·weights[1] + constant."""

    weights: tuple[float, float]
    constant: float
    classes: tuple[str, ...] = ()
    """It is negative on the first one's side."""
    line: Floats = NO_LINES

    @property
    def margin(self) -> float:
        """How far from the line it reaches ±1."""
        return 1 / float(np.hypot(*self.weights))

    def written(self, *names: str) -> str:
        terms = [(weight, f"·{name}") for weight, name in zip(self.weights, names, strict=False)]
        parts = [
            f"{'−' if value < 0 else '+'} {text.number(abs(value), 3 if name else 4)}{name}"
            for value, name in (*terms, (self.constant, ""))
        ]
        return parts[0].removeprefix("+ ").replace("− ", "−") + " " + " ".join(parts[1:])


def equation_of(
    model: LinearModel, plane: Plane, first: int = 0, second: int = 0
) -> Equation | None:
    """In the plot's own units, whatever scaling came first. None if it is not straight there."""
    origin, size = np.array(plane.bounds[::2]), np.diff(plane.bounds)[::2]
    weights, constant = model.score(first, second)
    found = model.terms(plane.rows_at(*(origin + _PROBES * size).T)) @ weights + constant
    rises = found[1:3] - found[0]
    if not np.allclose(found[0] + _PROBES @ rises, found, atol=1e-9 * np.abs(found).max(), rtol=0):
        return None
    slopes = rises / size
    return Equation((float(slopes[0]), float(slopes[1])), float(found[0] - slopes @ origin))


def boundaries(model: LinearModel, plane: Plane) -> list[Equation]:
    """One for each two classes that meet on the plot, with the stretch along which they do."""
    found = []
    for first, second in model.pairs if len(model.pairs) <= _MOST_PAIRS else ():
        if (equation := equation_of(model, plane, first, second)) is None:
            return []
        points = _points_on(equation, plane)
        step = np.sign(equation.weights) * np.diff(plane.bounds)[::2] * 1e-7
        before, after = (model.decide(plane.rows_at(*(points + by).T)) for by in (-step, step))
        points = points[(before == first) & (after == second)]
        if len(points) > 1:
            names = model.classes[first], model.classes[second]
            found.append(equation._replace(classes=names, line=points[[0, -1]].reshape(1, 4)))
    return found


def _points_on(equation: Equation, plane: Plane) -> Floats:
    low, high = np.reshape(plane.bounds, (2, 2)).T
    steep = int(np.abs(equation.weights * (high - low)).argmax())
    if not equation.weights[steep]:
        return np.zeros((0, 2))
    points = low + _ALONG[:, None] * (high - low)
    rest = points[:, 1 - steep] * equation.weights[1 - steep] + equation.constant
    points[:, steep] = -rest / equation.weights[steep]
    return np.asarray(points[(points[:, steep] >= low[steep]) & (points[:, steep] <= high[steep])])


def margins(model: SVMModel, plane: Plane, equations: list[Equation]) -> Floats:
    """Where the score is ±1. With a kernel, only between two classes."""
    if equations:
        shifts = [np.tile(one.weights, 2) * one.margin**2 for one in equations]
        return np.vstack(
            [
                one.line + side * by
                for one, by in zip(equations, shifts, strict=True)
                for side in (-1, 1)
            ]
        )
    if len(model.present) != 2:
        return NO_LINES
    mesh = Mesh.over(plane.bounds, 60)
    scores = model.margins(plane.rows_at(*mesh.points()))
    return mesh.borders(np.column_stack([np.abs(scores), np.ones(len(scores))]))


def cuts(model: TreeModel, plane: Plane) -> Floats:
    """Each split, across the box of its node. None if the features were changed first."""
    tree = model.tree
    if model.data.history != plane.data.history or len(tree) > 2 * _MOST_CUTS:
        return NO_LINES
    boxes, lines = {0: list(plane.bounds)}, []
    splits = np.flatnonzero(~tree.is_leaf)
    for node, (feature, threshold) in zip(
        splits.tolist(), tree.nodes[["feature", "threshold"]][splits].tolist(), strict=True
    ):
        box, side = boxes[node], 0 if tree.features[feature].name == plane.x else 2
        at = min(max(threshold, box[side]), box[side + 1])
        lines.append((box[0], at, box[1], at) if side else (at, box[2], at, box[3]))
        for child, edge in zip(tree.children(node), (side + 1, side), strict=True):
            boxes[child] = [at if place == edge else end for place, end in enumerate(box)]
    return np.reshape(lines, (-1, 4))
