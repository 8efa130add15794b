"""All that is drawn of one learner, fitted on a plane's features."""

from dataclasses import dataclass, field

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.selection import thinned
from satsuma.core.data.table import Table
from satsuma.core.evaluate.scores import main_score
from satsuma.core.explain import lines
from satsuma.core.explain.plane import STEPS, Plane
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Learner, Model
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.learn.library.svm import SVMModel
from satsuma.core.learn.tree.model import TreeModel

SHADES = 16
MOST_POINTS = 1_500


def _drawn(table: Table, plane: Plane) -> Ints:
    rows = np.flatnonzero(np.isfinite(table[plane.x]) & np.isfinite(table[plane.y]))
    return rows[thinned(len(rows), MOST_POINTS)]


def drawn_rows(table: Table, plane: Plane) -> Table:
    return table.take(_drawn(table, plane))


@dataclass(eq=False)
class Boundary:
    model: Model
    train_score: float
    test_score: float | None
    decided: list[Array]
    """For the drawn training rows, and for the drawn test rows."""
    shades: Ints | None = None
    """For each point of the mesh, its class × SHADES + how sure the model is."""
    curve: tuple[Floats, Floats] | None = None
    equations: list[lines.Equation] = field(default_factory=list)
    borders: Floats = field(default_factory=lambda: lines.NO_LINES)
    cuts: Floats = field(default_factory=lambda: lines.NO_LINES)
    margins: Floats = field(default_factory=lambda: lines.NO_LINES)
    support: Table | None = None


@reused
def boundary_of(learner: Learner, plane: Plane, test: Table) -> Boundary:
    """The test rows' classes are numbered as the plane's are."""
    model = learner.fit(plane.data)
    on_train, on_test, target = model.decide(plane.data), model.decide(test), model.target
    found = Boundary(
        model,
        main_score(plane.data[target.name], on_train, target),
        main_score(test[target.name], on_test, target) if len(test) else None,
        [on_train[_drawn(plane.data, plane)], on_test[_drawn(test, plane)]],
    )
    if isinstance(model, SVMModel):
        found.support = drawn_rows(plane.data.take(model.support), plane)
    if model.classes:
        _add_regions(found, plane, plane.probabilities(model, on_train))
    else:
        found.curve = plane.curve(model)
        if isinstance(model, LinearModel):
            found.equations += filter(None, [lines.equation_of(model, plane)])
    return found


def _add_regions(found: Boundary, plane: Plane, probabilities: Floats) -> None:
    model = found.model
    best, chance = probabilities.argmax(axis=1), 1 / max(len(model.classes), 2)
    sureness = (probabilities[np.arange(len(best)), best] - chance) / (1 - chance)
    found.shades = (best * SHADES + np.rint(sureness * (SHADES - 1)).astype(int)).reshape(STEPS, -1)
    if isinstance(model, LinearModel):
        found.equations = lines.boundaries(model, plane)
    if isinstance(model, SVMModel):
        found.margins = lines.margins(model, plane, found.equations)
    if isinstance(model, TreeModel):
        found.cuts = lines.cuts(model, plane)
    if found.equations:
        found.borders = np.vstack([equation.line for equation in found.equations])
    elif not len(found.cuts):
        found.borders = plane.mesh.borders(probabilities)
