"""All that is drawn of one learner, fitted on a plane's features."""

from dataclasses import dataclass, field

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.selection import thinned
from satsuma.core.data.table import Table
from satsuma.core.evaluate.results import score_model
from satsuma.core.explain import lines
from satsuma.core.explain.plane import STEPS, Plane
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Learner, Model
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.learn.library.svm import SVMModel
from satsuma.core.learn.tree.model import TreeModel

SHADES = 16
MOST_POINTS = 1_500


def drawn_rows(table: Table, plane: Plane) -> Table:
    table = table.take(np.isfinite(table[plane.x]) & np.isfinite(table[plane.y]))
    return table.take(thinned(len(table), MOST_POINTS))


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
    model = learner.fit(plane.data)
    found = Boundary(
        model,
        score_model(model, plane.data),
        score_model(model, test) if len(test) else None,
        [model.decide(drawn_rows(table, plane)) for table in (plane.data, test)],
    )
    if isinstance(model, SVMModel):
        found.support = drawn_rows(plane.data.take(model.support), plane)
    if model.classes:
        _add_regions(found, plane)
    else:
        found.curve = plane.curve(model)
        if isinstance(model, LinearModel):
            found.equations += filter(None, [lines.equation_of(model, plane)])
    return found


def _add_regions(found: Boundary, plane: Plane) -> None:
    model, probabilities = found.model, plane.probabilities(found.model)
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
