"""Applying trained models to rows, and scoring them where the answer is known."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints, Mask
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.sorting import sorted_rows
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.results import (
    Outcome,
    Results,
    actual_values,
    estimate_as,
    joint_target,
    prediction_columns,
)
from satsuma.core.evaluate.scores import Scores, score
from satsuma.core.evaluate.testing import choose_focus
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Model


class Added(NamedTuple):
    """The names of the columns that one model adds."""

    prediction: str
    probabilities: tuple[str, ...]
    error: str | None
    wrong: Mask | None
    """The rows whose class it gets wrong."""


@dataclass(frozen=True, eq=False)
class Applied:
    table: Table
    """Every row, with the models' columns."""
    added: dict[str, Added]
    results: Results | None
    """None if no row or no model can be scored."""
    seen_in_training: dict[str, int]
    faults: dict[str, str]
    """Why a model has no predictions, or no scores."""

    @property
    def scores(self) -> dict[str, Scores]:
        return self.results.scores if self.results else {}

    @property
    def rankings(self) -> dict[str, str]:
        """From what the rows can be ranked by to the first model's column for it."""
        first = next(iter(self.added.values()))
        classes = self.table.column(first.prediction).values
        return dict(zip(classes, first.probabilities, strict=True)) or {
            "prediction": first.prediction
        }

    def ranks(self, by: str) -> tuple[Table, Ints]:
        """The table with a Rank column, and its rows from the first in rank."""
        order = sorted_rows(self.table, self.rankings[by], descending=True)
        return self.table.with_columns(
            [(Column("Rank", role=Role.META), np.argsort(order) + 1.0)]
        ), order

    def ranked(self, by: str) -> Table:
        """By the probability of that class or, for a number, by "prediction"."""
        table, order = self.ranks(by)
        return table.take(order)


def apply_models(
    table: Table, models: Mapping[str, Model], target_class: str | None = None
) -> Applied:
    """Each model's columns are named after its key."""
    return apply_titled(table, {name: (name, one) for name, one in models.items()}, target_class)


@reused
def apply_titled(
    data: Table, models: Mapping[str, tuple[str, Model]], focus: str | None = None
) -> Applied:
    """Each model is given by key, with a title."""
    target, scored, faults = _common_target(data, models)
    table, added, estimates = data, {}, {}
    for key, (title, model) in models.items():
        as_target = target if target and key in scored else model.target
        try:
            estimates[key] = estimate_as(model, data, as_target)
        except SatsumaError as error:
            faults[key] = str(error)
            continue
        columns = prediction_columns(title, as_target, estimates[key])
        predicted, wrong = len(columns), None
        if key in scored:
            errors, wrong = _errors(actual_values(data, as_target), estimates[key])
            columns.append((Column(f"{title} (error)", Kind.NUMERIC, Role.META), errors))
        table = table.with_columns(columns)
        names = [column.name for column in table.columns[-len(columns) :]]
        added[key] = Added(
            names[0], tuple(names[1:predicted]), names[-1] if key in scored else None, wrong
        )
    if not added:
        raise SatsumaError(next(iter(faults.values())))
    seen = {key: int(data.shares_rows_with(models[key][1].data).sum()) for key in added}
    titled = {key: (models[key][0], estimates[key]) for key in added if key in scored}
    results = _results(data, target, titled, focus) if target and titled else None
    return Applied(table, added, results, seen, faults)


def _common_target(
    data: Table, models: Mapping[str, tuple[str, Model]]
) -> tuple[Column | None, set[str], dict[str, str]]:
    """The target with every class in play, the models that predict it, and why others do not."""
    if data.target is None or not data.known(data.target.name).any():
        return None, set(), {}
    values: tuple[str, ...] = ()
    faults = {}
    for key, (_, model) in models.items():
        try:
            values += joint_target(model.target, data.target).values
        except SatsumaError as error:
            faults[key] = f"{error} So it is not scored."
    target = replace(data.target, values=tuple(dict.fromkeys(values)))
    return target, models.keys() - faults.keys(), faults


def _errors(actual: Array, estimates: Floats) -> tuple[Floats, Mask | None]:
    """For a number, predicted minus actual. For a class, the probability given to the others."""
    if estimates.ndim == 1:
        return estimates - actual, None
    known = actual >= 0
    errors = np.where(known, 1 - estimates[np.arange(len(actual)), actual], np.nan)
    return errors, known & (estimates.argmax(axis=1) != actual)


def _results(
    data: Table, target: Column, estimates: Mapping[str, tuple[str, Floats]], focus: str | None
) -> Results:
    known, labelled = data.known(target.name), data.labelled()
    actual = actual_values(labelled, target)
    place = choose_focus(target, actual, focus)
    outcomes = {
        key: Outcome(title, of_all[known], score(actual, of_all[known], place))
        for key, (title, of_all) in estimates.items()
    }
    return Results(labelled, target, actual, place, outcomes)
