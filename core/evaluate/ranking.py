"""How much each feature alone says about the target."""

from typing import NamedTuple

import numpy as np

from satsuma.core.data.column import Column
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
def score_features(table: Table, by_cut: bool = False) -> dict[str, dict[str, FeatureScore]]:
    """By feature, then by score. A feature is divided into bins, or as a tree's root would be."""
    table = Learner.training_rows(table)
    target, job = table.require_target(), current_job()
    names, scores = scores_for(target), {}
    if not by_cut:
        found = scores_by_bins(table, names).items()
        return {feature: {n: FeatureScore(one[n]) for n in names} for feature, one in found}
    for place, feature in enumerate(table.features):
        with job.part(place, len(table.features)):
            scores[feature.name] = {name: _by_best_cut(table, feature, name) for name in names}
    return scores


def best_cut(table: Table, feature: str, criterion: str) -> Condition | None:
    """The first branch of a tree's best split on that feature, if it has more than one value."""
    pair = table.keep_columns([feature, table.require_target().name])
    stump = grow_tree(pair, criterion, binary=True, limits=Limits(max_depth=1))
    return condition_into(stump, 1) if len(stump) > 1 else None


def _by_best_cut(table: Table, feature: Column, name: str) -> FeatureScore:
    if (cut := best_cut(table, feature.name, CRITERIA.get(name, name))) is None:
        return FeatureScore(0.0)
    target, side = table.require_target(), cut.holds(feature.as_floats(table[feature.name]))
    return FeatureScore(
        gains(side.astype(np.intp)[None], target, table[target.name], [name])[0][name], cut
    )
