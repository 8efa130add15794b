"""Training and test scores as a setting, or the number of rows, grows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.splits import Split, Splitter
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.results import score_model
from satsuma.core.evaluate.sweeping import dial_of, values_for
from satsuma.core.fits import each_fit
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Learner, Model

_SIZES = 10


@dataclass(frozen=True, eq=False)
class Curve:
    values: tuple[float, ...]
    train: Floats
    """Values by folds: accuracy, or RMSE."""
    test: Floats
    higher_is_better: bool
    flexibility: int = 0
    """That of the setting."""

    @classmethod
    def of(
        cls, values: Sequence[float], folds: Sequence[Floats], data: Table, flexibility: int = 0
    ) -> "Curve":
        train, test = np.transpose(folds)
        return cls(tuple(values), train, test, data.require_target().is_categorical, flexibility)

    @property
    def mean_train(self) -> list[float]:
        return [float(mean) for mean in self.train.mean(axis=1)]

    @property
    def mean_test(self) -> list[float]:
        return [float(mean) for mean in self.test.mean(axis=1)]

    @property
    def best(self) -> float:
        """Of tied values, the simplest."""
        merits = (self.test.mean(axis=1) * (1 if self.higher_is_better else -1)).round(12)
        tied = np.flatnonzero(merits == merits.max())
        return self.values[int(tied[-1 if self.flexibility < 0 else 0])]


def _along_setting(
    learner: Learner, data: Table, setting: str, values: Sequence[float], split: Split
) -> Floats:
    train, test, job = data.take(split.train), data.take(split.test), current_job()
    models, scores = learner.fit_along(train, setting, values), []
    for place in range(len(values)):
        with job.part(place, len(values)):
            model = next(models)
            scores.append((score_model(model, train), score_model(model, test)))
    return np.array(scores)


@reused
def validation_curve(
    learner: Learner,
    data: Table,
    setting: str,
    values: Sequence[float],
    folds: int = 5,
    seed: int = 0,
) -> Curve:
    """On the folds of Test and Score."""
    data, dial = data.labelled(), dial_of(learner, setting)
    values = values_for(learner, dial, data, values)
    splits = Splitter(data, seed=seed).cross_validation(folds)
    work = partial(_along_setting, learner, data, setting, values)
    return Curve.of(values, list(each_fit(work, splits, folds, data)), data, dial.form.flexibility)


class TunedLearner(Learner):
    """Each fit searches anew among its own rows, so a score of it is honest."""

    learner: Learner
    setting: str
    values: tuple[float, ...]
    folds: int = 5
    seed: int = 0

    def fit(self, table: Table) -> Model:
        data, best = table.labelled(), self.values[0]
        with current_job().part(0, 2):
            if (folds := min(self.folds, Splitter(data).identities)) > 1:
                curve = validation_curve(
                    self.learner, data, self.setting, self.values, folds, self.seed
                )
                best = curve.best
        with current_job().part(1, 2):
            return self.learner.with_setting(self.setting, best).fit(data)

    def prepare(self) -> None:
        self.learner.prepare()


def growing_splits(data: Table, folds: int, seed: int) -> list[Split]:
    """The usual folds, with training rows in an order of which any start is a fair sample."""
    splitter = Splitter(data, seed=seed)
    fold_of_row, order = splitter.folds(folds), splitter.shuffled_rows()
    return [
        Split(order[fold_of_row[order] != fold], np.flatnonzero(fold_of_row == fold))
        for fold in range(folds)
    ]


def _along_sizes(learner: Learner, data: Table, sizes: Ints, split: Split) -> Floats:
    test, scores = data.take(split.test), np.full((len(sizes), 2), np.nan)
    for place, size in enumerate(sizes):
        with current_job().part(place, len(sizes)):
            train = data.take(split.train[:size])
            try:
                model = learner.fit(train)
                scores[place] = score_model(model, train), score_model(model, test)
            except SatsumaError:
                if size == sizes[-1]:  # some learners cannot start from a handful of rows
                    raise
    return scores


@reused
def learning_curve(learner: Learner, data: Table, folds: int = 5, seed: int = 0) -> Curve:
    data = data.labelled()
    splits = growing_splits(data, folds, seed)
    most = min(len(split.train) for split in splits)
    fewest = min(max(2 * len(data.require_target().values), most // 100, 10), most)
    sizes = np.unique(np.geomspace(fewest, most, _SIZES).round().astype(int))
    scores = list(each_fit(partial(_along_sizes, learner, data, sizes), splits, folds, data))
    return Curve.of(sizes.tolist(), scores, data)
