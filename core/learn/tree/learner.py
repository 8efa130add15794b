"""The recipe for a tree. It is also the Tree widget's settings."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from satsuma.core.data.table import Table
from satsuma.core.learn.base import Learner, Model
from satsuma.core.learn.tree.growing import Limits, grow_tree
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.learn.tree.pruning import grow_and_prune
from satsuma.core.learn.tree.structure import Tree
from satsuma.core.learn.tree.tops import tops_of
from satsuma.core.settings import Form

_FEWEST_DEPTHS = 8
_MOST = 10**9
_CRITERIA = {
    "entropy": "Information gain",
    "gini": "Gini",
    "gain_ratio": "Gain ratio",
    "error": "Classification error",
}


Criterion = Annotated[
    Literal["entropy", "gini", "gain_ratio", "error"],
    Field(
        title="Choose splits by",
        description="How a split is scored. A numeric target always uses variance.",
    ),
    Form(labels=_CRITERIA),
]
MinLeaf = Annotated[
    int | None,
    Field(
        ge=1,
        le=_MOST,
        title="Fewest rows in a leaf",
        description="No split may leave a branch with fewer rows.",
    ),
    Form(slider=(1, 50), when_on=2, flexibility=-1),
]
MaxDepth = Annotated[
    int | None,
    Field(
        ge=0,
        le=_MOST,
        title="Greatest depth",
        description="The most questions on the way to a leaf. Depth 1 is a single split.",
    ),
    Form(slider=(1, 25), when_on=3, flexibility=1),
]


class TreeLearner(Learner):
    usual_sweep = "max_depth"

    criterion: Criterion = "entropy"
    binary: Annotated[bool, Form()] = Field(
        True,
        title="Two branches at every split",
        description="When off, a categorical feature gets one branch for each value.",
    )
    min_leaf: MinLeaf = 2
    min_split: Annotated[int | None, Form(slider=(2, 100), when_on=5, flexibility=-1)] = Field(
        5,
        ge=1,
        le=_MOST,
        title="Fewest rows to split",
        description="A node with fewer rows stays a leaf.",
    )
    max_depth: MaxDepth = None
    stop_at_majority: Annotated[
        float | None, Form(slider=(0.5, 1), percent=True, when_on=0.95, flexibility=1)
    ] = Field(
        0.95,
        gt=0,
        le=1,
        title="Stop when one class holds",
        description="A node stays a leaf once its majority class has this share of it.",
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

    def fit_along(self, table: Table, setting: str, values: Sequence[float]) -> Iterator[Model]:
        """A shallower tree is the top of a deeper one."""
        if setting != "max_depth" or self.prune != "none":
            return super().fit_along(table, setting, values)
        deepest = self.model_copy(update={setting: int(values[-1])}).fit(table)
        return tops_of(deepest, values)

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        if setting != "max_depth":
            return None
        deepest = self.model_copy(update={setting: None, "prune": "none"}).fit(table).depth
        return max(deepest + 2, _FEWEST_DEPTHS)  # a fold's tree may be a little deeper

    def prepare(self) -> None:
        load_kernel()

    def _grow(self, data: Table) -> Tree:
        limits = Limits(self.min_leaf, self.min_split, self.max_depth, self.stop_at_majority)
        return grow_tree(data, self.criterion, self.binary, limits)
