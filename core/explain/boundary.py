"""All that is drawn of one learner, fitted on a plane's features."""

from dataclasses import dataclass, field

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.encoding import encode
from satsuma.core.data.selection import thinned
from satsuma.core.data.splits import Splitter
from satsuma.core.data.table import Table
from satsuma.core.evaluate.results import actual_values, joint_target
from satsuma.core.evaluate.scores import main_metric, main_score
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

    def summary(self) -> dict[str, object]:
        metric = main_metric(self.model.target)
        facts: dict[str, object] = {metric: self.test_score, f"train_{metric}": self.train_score}
        has_margin = isinstance(self.model, SVMModel) and bool(self.model.classes)
        if self.equations:
            facts["lines"] = [
                {
                    "classes": list(line.classes),
                    "weights": list(line.weights),
                    "constant": line.constant,
                }
                | ({"margin": line.margin} if has_margin else {})
                for line in self.equations
            ]
        return facts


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


@reused
def plane_and_test(
    data: Table, test: Table | None, x: str, y: str, share: float, seed: int
) -> tuple[Plane, Table]:
    """Both with just those features, and in the same form."""
    target = data.require_target()
    names = list(dict.fromkeys([x, y, target.name]))
    data = data.labelled().keep_columns(names)
    if test is None:
        train, held_out = Splitter(data, seed=seed).steady_sample(share)
        data, test = data.take(train), data.take(held_out)
    else:
        test, features = prepared_like(test.labelled(), data), data.features
        target = joint_target(target, test.require_target())
        columns = zip(features, encode(test, features), strict=True)
        test = test.recast([*columns, (target, actual_values(test, target))])
    return Plane.around(x, y, data, test), test


def decision_boundary(
    learner: Learner,
    data: Table,
    x: str,
    y: str,
    test_data: Table | None = None,
    hold_out: float | None = 0.3,
    seed: int = 0,
) -> Boundary:
    """Fitted on those two features alone. For a numeric target, `y` is the target."""
    return boundary_of(learner, *plane_and_test(data, test_data, x, y, hold_out or 0, seed))
