"""The recipe for a tree. It is also the Tree widget's settings."""

from typing import Annotated, Literal

from pydantic import Field

from satsuma.core.data.table import Table
from satsuma.core.learn.base import Learner
from satsuma.core.learn.tree.growing import Limits, grow_tree
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.learn.tree.pruning import grow_and_prune
from satsuma.core.learn.tree.structure import Tree
from satsuma.core.settings import Form

_MOST = 10**9
_CRITERIA = {
    "entropy": "Information gain",
    "gini": "Gini",
    "gain_ratio": "Gain ratio",
    "error": "Classification error",
}


class TreeLearner(Learner):
    criterion: Annotated[
        Literal["entropy", "gini", "gain_ratio", "error"], Form(labels=_CRITERIA)
    ] = Field(
        "entropy",
        title="Choose splits by",
        description="How a split is scored. A numeric target always uses variance.",
    )
    binary: Annotated[bool, Form()] = Field(
        True,
        title="Two branches at every split",
        description="When off, a categorical feature gets one branch for each value.",
    )
    min_leaf: Annotated[int | None, Form(slider=(1, 50), when_on=2)] = Field(
        2,
        ge=1,
        le=_MOST,
        title="Fewest rows in a leaf",
        description="No split may leave a branch with fewer rows.",
    )
    min_split: Annotated[int | None, Form(slider=(2, 100), when_on=5)] = Field(
        5,
        ge=1,
        le=_MOST,
        title="Fewest rows to split",
        description="A node with fewer rows stays a leaf.",
    )
    max_depth: Annotated[int | None, Form(slider=(1, 25), when_on=3)] = Field(
        None,
        ge=0,
        le=_MOST,
        title="Greatest depth",
        description="The most questions on the way to a leaf. Depth 1 is a single split.",
    )
    stop_at_majority: Annotated[float | None, Form(slider=(0.5, 1), percent=True, when_on=0.95)] = (
        Field(
            0.95,
            gt=0,
            le=1,
            title="Stop when one class holds",
            description="A node stays a leaf once its majority class has this share of it.",
        )
    )
    prune: Annotated[
        Literal["none", "cv"], Form(labels={"none": "No pruning", "cv": "By cross-validation"})
    ] = Field(
        "none",
        title="Prune after growing",
        description="Cuts back to the smallest tree that does about as well on held-out rows.",
    )

    def fit(self, table: Table) -> TreeModel:
        data = self.training_rows(table)
        tree = grow_and_prune(data, self._grow) if self.prune == "cv" else self._grow(data)
        return TreeModel(data, tree, self.criterion)

    def prepare(self) -> None:
        load_kernel()

    def _grow(self, data: Table) -> Tree:
        limits = Limits(self.min_leaf, self.min_split, self.max_depth, self.stop_at_majority)
        return grow_tree(data, self.criterion, self.binary, limits)
