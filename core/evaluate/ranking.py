"""How much each feature alone says about the target."""

from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core.data.changes import FittedStep
from satsuma.core.data.column import Column, Role
from satsuma.core.data.table import Table
from satsuma.core.evaluate.scores import Metric
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Learner
from satsuma.core.learn.tree.growing import Limits, grow_tree
from satsuma.core.learn.tree.rules import Condition, condition_into
from satsuma.core.prepare.relevance import CRITERIA, best_first, gains, scores_by_bins, scores_for
from satsuma.core.settings import Form, Settings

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


class Ranking(NamedTuple):
    data: Table
    by_feature: dict[str, dict[str, FeatureScore]]
    """Best first."""
    names: tuple[str, ...]
    sort_by: str
    kept: list[str]
    is_by_hand: bool

    @property
    def scores(self) -> dict[str, dict[str, float]]:
        return {f: {n: one[n].value for n in self.names} for f, one in self.by_feature.items()}

    def reduced(self) -> Table:
        """The data with only the features that are kept."""
        others = [column.name for column in self.data.columns if column.role is not Role.FEATURE]
        table = self.data.keep_columns(self.kept + others)
        if self.is_by_hand or len(self.kept) == len(self.by_feature):
            return table
        return table.with_history((*table.history, FittedStep("Rank", self.data.labelled().ids)))

    def to_table(self) -> Table:
        numbers = {n: [one[n].value for one in self.by_feature.values()] for n in self.names}
        return Table.listing({"feature": list(self.by_feature)}, numbers)


class Ranker(Settings):
    sort_by: Literal["info_gain", "gain_ratio", "gini", "variance"] = Field(
        "info_gain", title="Sort by", description="A numeric target always uses variance."
    )
    method: Annotated[
        Literal["bins", "best_cut"],
        Form(labels={"bins": "Four bins", "best_cut": "Best cut, as in a tree"}),
    ] = Field(
        "bins",
        title="Divide features by",
        description="Four bins of equal size (or each category), or a tree's best split in two.",
    )
    keep: Annotated[int | None, Form(slider=(1, 30), when_on=5, clears=("picked",))] = Field(
        5, ge=0, le=10**9, title="Keep the best", description="How many features to send on."
    )
    picked: tuple[str, ...] | None = Field(
        None, title="Picked", description="Features chosen by hand, in place of the best."
    )

    def rank(self, table: Table) -> Ranking:
        unsorted = score_features(table, self.method == "best_cut")
        names = scores_for(table.require_target())
        sort_by = self.sort_by if self.sort_by in names else names[0]
        order = best_first({feature: one[sort_by].value for feature, one in unsorted.items()})
        chosen = frozenset(order[: self.keep] if self.picked is None else self.picked)
        kept, scores = [name for name in order if name in chosen], {n: unsorted[n] for n in order}
        return Ranking(table, scores, names, sort_by, kept, self.picked is not None)
