"""How much each feature alone says about the target."""

from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Ints
from satsuma.core.data.binning import equal_frequency_cuts
from satsuma.core.data.column import Column
from satsuma.core.data.table import Table
from satsuma.core.evaluate.scores import Metric
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Learner
from satsuma.core.learn.tree.criteria import split_gain
from satsuma.core.learn.tree.growing import Limits, grow_tree
from satsuma.core.learn.tree.rules import Condition, condition_into

BINS = 4

FEATURE_SCORES = {
    "info_gain": Metric("Info gain", "The bits of uncertainty about the class that it removes."),
    "gain_ratio": Metric(
        "Gain ratio", "Information gain, marked down for features with many values."
    ),
    "gini": Metric("Gini", "How much it lowers the chance that two rows differ in class."),
    "variance": Metric("Variance explained", "The share of the target's variance that it removes."),
}
_CRITERIA = {"info_gain": "entropy", "gain_ratio": "gain_ratio", "gini": "gini"}


class FeatureScore(NamedTuple):
    value: float
    cut: Condition | None = None
    """When scored by the best cut: its first branch."""


def scores_for(target: Column) -> tuple[str, ...]:
    return tuple(_CRITERIA) if target.is_categorical else ("variance",)


@reused
def score_features(table: Table, best_cut: bool = False) -> dict[str, dict[str, FeatureScore]]:
    """By feature, then by score. A feature is divided into bins, or as a tree's root would be."""
    table = Learner.training_rows(table)
    target, job = table.require_target(), current_job()
    targets = table[target.name]
    scores = {}
    for place, feature in enumerate(table.features):
        with job.part(place, len(table.features)):
            if best_cut:
                pair = table.keep_columns([feature.name, target.name])
                scores[feature.name] = {
                    name: _by_best_cut(pair, name) for name in scores_for(target)
                }
            else:
                scores[feature.name] = _by_bins(feature, table[feature.name], target, targets)
    return scores


def _by_bins(
    feature: Column, cells: Array, target: Column, targets: Array
) -> dict[str, FeatureScore]:
    """Scored on the rows where it is known, and marked down by the share where it is not."""
    known = feature.known(cells)
    if not known.all():
        cells, targets = cells[known], targets[known]
    if feature.is_continuous:
        cuts = equal_frequency_cuts(cells, BINS)
        cells = sum((cells > cut for cut in cuts), np.zeros(len(cells), np.int8))
    gains = _gains(cells, target, targets)
    return {name: FeatureScore(gain * len(cells) / len(known)) for name, gain in gains.items()}


def _by_best_cut(pair: Table, name: str) -> FeatureScore:
    stump = grow_tree(pair, _CRITERIA.get(name, name), binary=True, limits=Limits(max_depth=1))
    if len(stump) == 1:
        return FeatureScore(0.0)
    target, side = pair.require_target(), np.ones(len(pair), np.intp)
    side[stump.rows_of(1)] = 0
    return FeatureScore(_gains(side, target, pair[target.name])[name], condition_into(stump, 1))


def _gains(groups: Ints, target: Column, targets: Array) -> dict[str, float]:
    """Each score of dividing the rows into those groups."""
    if len(groups) == 0 or np.ptp(targets) == 0:
        return dict.fromkeys(scores_for(target), 0.0)
    if not target.is_categorical:
        deviations, sizes = targets - targets.mean(), np.maximum(np.bincount(groups), 1)
        explained = np.sum(np.bincount(groups, deviations) ** 2 / sizes)
        return {"variance": float(explained / np.sum(deviations**2))}
    classes, cells = len(target.values), groups.astype(np.intp)
    counts = np.bincount(cells * classes + targets, minlength=(cells.max() + 1) * classes)
    return {name: split_gain(counts.reshape(-1, classes), by) for name, by in _CRITERIA.items()}
