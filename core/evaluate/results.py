"""What came of testing: each model's estimates for each tested row."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints, Mask
from satsuma.core.data.column import Column, Kind, Role, namesakes
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.confusion import OneAgainstRest, confusion_matrix
from satsuma.core.evaluate.scores import CLASS_METRICS, NUMBER_METRICS, Scores, main_score
from satsuma.core.evaluate.thresholds import Sweep
from satsuma.core.learn.base import Model


@dataclass(frozen=True, eq=False)
class Outcome:
    """One model's, or one learner's, part of the results."""

    title: str
    estimates: Floats
    """Tested rows by classes, or a number for each."""
    scores: Scores
    """Over all tested rows together."""
    train_folds: tuple[Scores, ...] = ()
    test_folds: tuple[Scores, ...] = ()
    train_time: float = 0.0
    test_time: float = 0.0
    remarks: tuple[str, ...] = ()

    @property
    def predicted(self) -> Array:
        """Class codes, or numbers."""
        return self.estimates if self.estimates.ndim == 1 else self.estimates.argmax(axis=1)

    def train_score(self, metric: str) -> float | None:
        """The mean over the folds of the score on their training rows."""
        values = [value for fold in self.train_folds if (value := fold[metric]) is not None]
        return sum(values) / len(values) if values else None


@dataclass(frozen=True, eq=False)
class Results:
    data: Table
    """The tested rows. A row that was tested twice is here twice."""
    target: Column
    """Its classes are those of the models and of the tested rows together."""
    actual: Array
    focus: int | None
    """The class that precision, recall, F1 and AUC refer to; None for the macro average."""
    outcomes: Mapping[str, Outcome]
    failures: Mapping[str, str] = field(default_factory=dict)
    """Why each learner that has no outcome failed."""
    fold_sizes: tuple[int, ...] = ()
    """How many of the rows each split tested, in order."""
    train_size: float = 0
    """How many rows a split trained on, on average."""

    @cached_property
    def rows_by_class(self) -> Ints:
        """A row that was tested twice counts once."""
        once = self.actual[np.unique(self.data.ids, return_index=True)[1]]
        return np.bincount(once, minlength=len(self.target.values))

    @property
    def baseline(self) -> float:
        """The accuracy of always saying the tested rows' commonest class, or their mean's RMSE."""
        if self.target.is_categorical:
            return float(np.bincount(self.actual).max() / len(self.actual))
        return float(self.actual.std())

    @property
    def metrics(self) -> tuple[str, ...]:
        """The scores that apply, the main one first."""
        return tuple(CLASS_METRICS if self.target.is_categorical else NUMBER_METRICS)

    @property
    def focus_name(self) -> str:
        return "macro" if self.focus is None else self.target.values[self.focus]

    @property
    def scores(self) -> dict[str, Scores]:
        """Each learner's scores. Those that were trained here add training score and times."""
        main = self.metrics[0]
        scores = {key: dict(outcome.scores) for key, outcome in self.outcomes.items()}
        for key, outcome in self.outcomes.items():
            if outcome.train_folds:
                scores[key][f"train_{main}"] = outcome.train_score(main)
                scores[key].update(train_time=outcome.train_time, test_time=outcome.test_time)
        return scores

    def only(self, learner: str) -> "Results":
        return replace(self, outcomes={learner: self.outcomes[learner]})

    def confusion_matrix(self, learner: str) -> Ints:
        """Rows are actual classes."""
        return confusion_matrix(
            self.actual, self.outcomes[learner].predicted, len(self.target.values)
        )

    def cells(self, pairs: Iterable[Sequence[str]]) -> Mask:
        """Those of a confusion matrix, given as actual and predicted class."""
        place = {name: at for at, name in enumerate(self.target.values)}
        cells = np.zeros((len(place), len(place)), bool)
        for actual, called in pairs:
            if actual in place and called in place:
                cells[place[actual], place[called]] = True
        return cells

    def rows_in_cells(self, learner: str, pairs: Iterable[Sequence[str]]) -> Mask:
        return np.asarray(self.cells(pairs)[self.actual, self.outcomes[learner].predicted])

    def against_rest(self, learner: str, positive: str) -> OneAgainstRest:
        return OneAgainstRest.of(self.confusion_matrix(learner), self.target.values.index(positive))

    def roc(self, learner: str, positive: str) -> Sweep:
        code = self.target.values.index(positive)
        return Sweep.of(self.outcomes[learner].estimates[:, code], self.actual == code)

    def to_table(self) -> Table:
        """The tested rows, with each learner's predictions and the fold as meta columns."""
        columns = [
            column
            for outcome in self.outcomes.values()
            for column in prediction_columns(outcome.title, self.target, outcome.estimates)
        ]
        if (folds := len(self.fold_sizes)) > 1:
            fold = Column("Fold", Kind.CATEGORICAL, Role.META, tuple(map(str, range(1, folds + 1))))
            columns.append((fold, np.repeat(np.arange(folds), self.fold_sizes)))
        return self.data.with_columns(columns)


def prediction_columns(title: str, target: Column, estimates: Floats) -> list[tuple[Column, Array]]:
    """The prediction, then the probability of each class."""
    predicted = replace(target, name=title, role=Role.META)
    if not target.is_categorical:
        return [(predicted, estimates)]
    return [(predicted, estimates.argmax(axis=1))] + [
        (Column(f"{title} ({name})", Kind.NUMERIC, Role.META), estimates[:, place])
        for place, name in enumerate(target.values)
    ]


def joint_target(trained_on: Column, tested_on: Column) -> Column:
    """The target in training, with any classes that only the test has added at the end."""
    if (trained_on.name, trained_on.kind) != (tested_on.name, tested_on.kind):
        raise SatsumaError(
            f"The target was “{trained_on.name}” ({trained_on.kind}) in training,"
            f" and is “{tested_on.name}” ({tested_on.kind}) in the test data."
        )
    respelt = namesakes(tested_on.values, trained_on.values)
    tested = (respelt.get(value, value) for value in tested_on.values)
    return replace(trained_on, values=tuple(dict.fromkeys((*trained_on.values, *tested))))


def actual_values(table: Table, target: Column) -> Array:
    """The table's target, with classes numbered as in `target`."""
    return table.column(target.name).recode(table[target.name], target.values)


def score_model(model: Model, table: Table) -> float:
    """Its accuracy or RMSE on rows whose target is known."""
    target = joint_target(model.target, table.require_target())
    return main_score(actual_values(table, target), model.decide(table), target)


def estimate_as(model: Model, table: Table, target: Column) -> Floats:
    """A model's estimates, with classes placed as in `target`."""
    estimates = model.estimate(table)
    if model.classes == target.values:
        return estimates
    placed = np.zeros((len(table), len(target.values)))
    placed[:, model.target.recode(np.arange(len(model.classes)), target.values)] = estimates
    return placed
