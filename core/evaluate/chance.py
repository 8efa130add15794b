"""How much of a score, or of a difference between two, could be luck."""

from functools import partial
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.shuffle import shuffle_columns
from satsuma.core.data.splits import Split, Splitter, share_of
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.results import Outcome, Results, score_model
from satsuma.core.fits import each_fit
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Learner
from satsuma.core.libraries import library

SPLITS = 100
LEVEL = 0.05


def _test_score(learner: Learner, data: Table, split: Split) -> float:
    return score_model(learner.fit(data.take(split.train)), data.take(split.test))


@reused
def scores_of_random_splits(
    learner: Learner, data: Table, train_share: float = 0.66, stratify: bool = True, seed: int = 0
) -> Floats:
    data = data.labelled()
    splitter = Splitter(data, stratify, seed)
    if splitter.identities < 2:
        raise SatsumaError("One row cannot be split.")
    size = max(share_of(len(data), train_share), 1)
    splits = (splitter.sample(size, leave_some=True) for _ in range(SPLITS))
    return np.fromiter(each_fit(partial(_test_score, learner, data), splits, SPLITS, data), float)


def spread(scores: Floats) -> dict[str, float]:
    return dict(
        zip(("lowest", "median", "highest"), np.quantile(scores, [0, 0.5, 1]).tolist(), strict=True)
    )


class Permutations(NamedTuple):
    real: float
    shuffled: Floats
    as_good: int
    """How many of the shuffles scored as well as the real target, or better."""

    @property
    def p_value(self) -> float:
        return (self.as_good + 1) / (len(self.shuffled) + 1)


def _shuffled_score(
    learner: Learner, data: Table, folds: int, seed: int, shuffle: int | None
) -> float:
    if shuffle is not None:
        data = shuffle_columns(data, [data.require_target().name], len(data), shuffle)
    splits = Splitter(data, seed=seed).cross_validation(folds)
    return float(np.mean([_test_score(learner, data, split) for split in splits]))


def permutation_test(
    learner: Learner, data: Table, permutations: int = 100, folds: int = 5, seed: int = 0
) -> Permutations:
    data = data.labelled()
    shuffles = [None, *np.random.default_rng(seed).integers(2**31, size=permutations).tolist()]
    work = partial(_shuffled_score, learner, data, folds, seed)
    real, *others = each_fit(work, shuffles, len(shuffles), data)
    leads = (np.array(others) - real) * (1 if data.require_target().is_categorical else -1)
    return Permutations(real, np.array(others), int((leads >= -1e-12 * abs(real)).sum()))


class Comparison(NamedTuple):
    best: str
    p_values: dict[str, float | None]
    """Of its difference from each other learner, the next best first."""


def compare(results: Results) -> Comparison:
    main, sign = results.metrics[0], -1 if results.target.is_categorical else 1
    outcomes = results.outcomes
    best, *others = sorted(outcomes, key=lambda key: sign * (outcomes[key].scores[main] or 0))
    return Comparison(
        best, {k: p_of_difference(results, outcomes[best], outcomes[k]) for k in others}
    )


def p_of_difference(results: Results, first: Outcome, second: Outcome) -> float | None:
    """Nadeau and Bengio's t-test over the splits, which allows for their shared training rows.

    With a single split, a paired t-test over its rows.
    """
    sizes, metric = results.fold_sizes, results.metrics[0]
    if len(sizes) > 1:
        scores = [[fold[metric] for fold in one.test_folds] for one in (first, second)]
        overlap = np.mean(sizes) / results.train_size
    else:
        errors = [one.predicted - results.actual for one in (first, second)]
        scores = [error != 0 if results.target.is_categorical else error**2 for error in errors]
        overlap = 0
    differences = np.subtract(*np.array(scores, float))
    if (count := len(differences)) < 2:
        return None
    # Accuracy moves in steps of one row, so splits that agree exactly prove less than they seem to.
    step = results.target.is_categorical * (1 / np.mean(sizes) if len(sizes) > 1 else 0)
    variance = max(differences.var(ddof=1), step**2 / 12) * (1 / count + overlap)
    if variance == 0:
        return float(differences.mean() == 0)
    return float(
        2 * library("scipy.special").stdtr(count - 1, -abs(differences.mean()) / np.sqrt(variance))
    )
