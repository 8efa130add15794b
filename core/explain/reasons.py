"""Why a model says what it does about one row."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.statistics import typical
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job
from satsuma.core.learn.base import Model
from satsuma.core.learn.forest.model import ForestModel
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.learn.library.neighbours import KNNModel
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.learn.tree.rules import turns_of

_MOST_BINS = 8


class Reason(NamedTuple):
    name: str
    value: float
    detail: str = ""
    favours: int | None = None
    """A class' code."""


class Explanation(NamedTuple):
    kind: str
    sentence: str
    headings: tuple[str, str, str]
    """For a reason's name, detail and value."""
    reasons: list[Reason]

    @property
    def values(self) -> dict[str, float]:
        names = text.unused_names(reason.name for reason in self.reasons)
        return dict(zip(names, (reason.value for reason in self.reasons), strict=True))

    def to_table(self) -> Table:
        names = {"reason": [reason.name for reason in self.reasons]}
        return Table.listing(names, {"value": self.values.values()})


def largest_first(reasons: list[Reason]) -> list[Reason]:
    return sorted(reasons, key=lambda reason: -abs(reason.value))


def explain_row(model: Model, row: Table) -> Explanation:
    """For a table of one row."""
    row = prepared_like(row, model.data)
    if isinstance(model, TreeModel):
        return _path(model, row)
    if isinstance(model, ForestModel):
        return _votes(model, row)
    if isinstance(model, KNNModel):
        return _neighbours(model, row)
    return _terms(model, row) if isinstance(model, LinearModel) else _what_if(model, row)


def _path(model: TreeModel, row: Table) -> Explanation:
    reasons = []
    for turn in turns_of(model.tree, row):
        node = model.tree.nodes[turn.node]
        favours = int(node["value"]) if model.classes else None
        reasons.append(
            Reason(f"{turn.feature} {turn.test}", int(node["size"]), turn.value, favours)
        )
    sentence = "It answers these questions, and ends among training rows that answered alike."
    return Explanation("path", sentence, ("Question", "This row", "Rows left"), reasons)


def _votes(model: ForestModel, row: Table) -> Explanation:
    answers = model.answers(row)[:, 0]
    values, counts = np.unique(answers, return_counts=True)
    names = [model.target.show(value, 4) for value in values]
    if not model.classes and len(values) > _MOST_BINS:
        counts, edges = np.histogram(answers, _MOST_BINS)
        values, shown = edges[1:], [text.number(edge) for edge in edges]
        names = [f"{low} to {high}" for low, high in pairwise(shown)]
    reasons = [
        Reason(
            name, int(count), text.percent(count / len(answers)), int(v) if model.classes else None
        )
        for name, count, v in zip(names, counts, values, strict=True)
    ]
    sentence = f"Each of {text.counted(len(answers), 'tree')} gives its own answer."
    reasons = largest_first(reasons) if model.classes else reasons
    return Explanation("votes", sentence, ("Answer", "Share", "Trees"), reasons)


def _neighbours(model: KNNModel, row: Table) -> Explanation:
    distances, places = model.neighbours(row)
    near, target = model.data.take(places[0]), model.target
    reasons = [
        Reason(
            f"Row {number}", float(far), target.show(cell, 4), int(cell) if model.classes else None
        )
        for number, far, cell in zip(
            near.row_numbers(), distances[0], near[target.name], strict=True
        )
    ]
    sentence = "These training rows are the nearest, and they vote."
    return Explanation("neighbours", sentence, ("Neighbour", target.name, "Distance"), reasons)


def _terms(model: LinearModel, row: Table) -> Explanation:
    winner = rival = None
    goal = "the prediction"
    if model.classes:
        ranked = model.present[np.argsort(-model.estimate(row)[0, model.present], kind="stable")]
        winner, rival = ranked[:2].tolist()
        goal = f"how far {model.classes[winner]} leads {model.classes[rival]}"
    (weights, constant), terms = model.score(rival or 0, winner or 0), model.terms(row)[0]
    parts = [
        Reason(name, float(weight * term), f"{text.number(weight, 3)} × {text.number(term, 3)}")
        for name, weight, term in zip(model.design.names, weights, terms, strict=True)
        if term
    ]
    parts = [*largest_first(parts), Reason("constant", constant)]
    sentence = f"The terms add up to {text.number(sum(part.value for part in parts))}, {goal}."
    sentence += " Numbers are scaled first." * model.design.is_scaled
    reasons = [part._replace(favours=winner if part.value > 0 else rival) for part in parts]
    return Explanation("terms", sentence, ("Feature", "Weight × value", "Term"), reasons)


def _what_if(model: Model, row: Table) -> Explanation:
    """For any model: how its answer falls when one feature at a time is made typical."""
    features, estimate = [f for f in model.data.features if f.name in row], model.estimate(row)[0]
    winner = int(estimate.argmax()) if model.classes else None
    reasons: list[Reason] = []
    for feature in features:
        current_job().report(len(reasons) / len(features))
        usual = typical(feature, model.data[feature.name])
        cells = feature.blank(1) if np.isnan(usual) else np.array([usual])
        drop = estimate - model.estimate(row.put_column(feature, cells))[0]
        effect = float(drop if winner is None else drop[winner])
        shown = row.column(feature.name).show(row.cell(feature.name, 0), 4)
        reasons.append(Reason(feature.name, effect, shown, winner if effect > 0 else None))
    what = "prediction" if winner is None else f"probability of {model.classes[winner]}"
    sentence = f"What each value adds to the {what}, compared with a typical value in its place."
    return Explanation(
        "effects", sentence, ("Feature", "This row", "Effect"), largest_first(reasons)
    )
