"""How much each feature alone says about the target."""

from typing import NamedTuple

import numpy as np

from satsuma.core.data.table import Table
from satsuma.core.evaluate.scores import Metric
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Learner
from satsuma.core.learn.tree.growing import Limits, grow_tree
from satsuma.core.learn.tree.rules import Condition, condition_into
from satsuma.core.prepare.relevance import CRITERIA, gains, scores_by_bins, scores_for

FEATURE_SCORES = {
    "info_gain": Metric("Info gain", "The bits of uncertainty about the class that it removes."),
    "gain_ratio": Metric(
        "Gain ratio", "Information gain, marked down for features with many values."
    ),
    "gini": Metric("Gini", "How much it lowers the chance that two rows differ in class."),
    "variance": Metric("Variance explained", "The share of the target's variance that it removes."),
}


class FeatureScore(NamedTuple):
    value: float
    cut: Condition | None = None
    """When scored by the best cut: its first branch."""


@reused
def score_features(table: Table, best_cut: bool = False) -> dict[str, dict[str, FeatureScore]]:
    """By feature, then by score. A feature is divided into bins, or as a tree's root would be."""
    table = Learner.training_rows(table)
    target, job = table.require_target(), current_job()
    names, scores = scores_for(target), {}
    if not best_cut:
        found = scores_by_bins(table, names).items()
        return {feature: {n: FeatureScore(one[n]) for n in names} for feature, one in found}
    for place, feature in enumerate(table.features):
        with job.part(place, len(table.features)):
            pair = table.keep_columns([feature.name, target.name])
            scores[feature.name] = {name: _by_best_cut(pair, name) for name in names}
    return scores


def _by_best_cut(pair: Table, name: str) -> FeatureScore:
    stump = grow_tree(pair, CRITERIA.get(name, name), binary=True, limits=Limits(max_depth=1))
    if len(stump) == 1:
        return FeatureScore(0.0)
    target, side = pair.require_target(), np.ones(len(pair), np.intp)
    side[stump.rows_of(1)] = 0
    gain = gains(side, target, pair[target.name], [name])[name]
    return FeatureScore(gain, condition_into(stump, 1))
