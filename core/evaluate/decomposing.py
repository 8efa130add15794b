"""Splitting a learner's error into bias, variance and noise."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.selection import thinned
from satsuma.core.data.splits import Split, Splitter
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.sweeping import dial_of, values_for
from satsuma.core.fits import each_fit
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Learner
from satsuma.core.memory import check_room

_MOST_TESTED = 3_000


class Parts(NamedTuple):
    """For each value. Without the noise, they add up to the squared error or the error rate."""

    bias: Floats
    """Squared. Where the noise is unknown, it is in here."""
    variance: Floats
    noise: Floats | None
    values: tuple[float, ...]

    @property
    def error(self) -> Floats:
        return self.bias + self.variance + (0 if self.noise is None else self.noise)

    @property
    def best(self) -> float:
        return self.values[int(self.error.argmin())]


def bootstraps(data: Table, count: int, seed: int) -> Iterator[Split]:
    splitter = Splitter(data, seed=seed)
    return (splitter.bootstrap() for _ in range(count))


def _answers(
    learner: Learner, data: Table, setting: str, values: Sequence[float], tested: Ints, split: Split
) -> tuple[Ints, Floats]:
    places = np.flatnonzero(np.isin(tested, split.test))
    models, rows = (
        learner.fit_along(data.take(split.train), setting, values),
        data.take(tested[places]),
    )
    return places, np.array([model.decide(rows) for model in models])


@reused
def bias_and_variance(
    learner: Learner,
    data: Table,
    setting: str,
    values: Sequence[float],
    resamples: int = 40,
    seed: int = 0,
) -> Parts:
    """Each row is judged by the fits on bootstraps that left it out.

    A class counts as a corner of a simplex with edges of 1, which is Kohavi and Wolpert's split.
    """
    data = data.labelled()
    values = values_for(learner, dial_of(learner, setting), data, values)
    target, tested = data.require_target(), thinned(len(data), _MOST_TESTED)
    check_room(len(tested) * len(values), len(target.values), "classes")
    corners = np.eye(len(target.values)) / np.sqrt(2)

    def placed(answers: Floats) -> Floats:
        return corners[answers.astype(np.intp)] if target.values else answers[..., None]

    actual, truth = placed(data[target.name][tested]), _true_answers(data.take(tested))
    goal = actual if truth is None else placed(truth)
    sums, squares = np.zeros((2, len(values), *actual.shape))
    fits = np.zeros(len(tested))
    work = partial(_answers, learner, data, setting, values, tested)
    for places, answers in each_fit(work, bootstraps(data, resamples, seed), resamples, data):
        errors = placed(answers) - goal[places]
        sums[:, places] += errors
        squares[:, places] += errors**2
        fits[places] += 1
    if not (judged := fits > 1).any():
        raise SatsumaError(
            "No row was left out of two resamples. Use more rows, or more resamples."
        )
    fits, sums, squares = fits[judged, None], sums[:, judged], squares[:, judged]
    error = (squares / fits).sum(axis=2).mean(axis=1)
    spread = ((squares - sums**2 / fits) / (fits - 1)).sum(axis=2).mean(axis=1)
    variance = spread.clip(0, error)
    noise = np.full(len(values), ((goal - actual) ** 2).sum(axis=1).mean())
    return Parts(error - variance, variance, None if truth is None else noise, values)


def _true_answers(data: Table) -> Floats | None:
    rule, target = data.rule, data.require_target()
    if rule is None or rule.target != target.name:
        return None
    answers = rule.answer(*(data[name] for name in rule.features))
    if answers.shape[1:] != ((len(target.values),) if target.values else ()):
        return None
    return answers.argmax(axis=1) if target.values else answers
