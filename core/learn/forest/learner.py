"""The recipe for a forest, and growing one."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from satsuma.core.data.table import Table
from satsuma.core.learn.base import Balance, Learner, Model
from satsuma.core.learn.forest.growing import FOREST_KERNEL, Recipe, grow_forest
from satsuma.core.learn.forest.model import ForestModel
from satsuma.core.learn.tree.growing import Limits, prepare_training
from satsuma.core.learn.tree.learner import Criterion, MaxDepth, MinLeaf
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.memory import check_room
from satsuma.core.settings import Form, Seed

# A full tree on noisy rows has about one node for each, with its chart and its votes.
_NODE_BYTES = 100


class ForestLearner(Learner):
    usual_sweep = "max_depth"

    trees: Annotated[int, Form(slider=(1, 500), logarithmic=True)] = Field(
        100,
        ge=1,
        le=10_000,
        title="Trees",
        description="More never overfit. They only take longer.",
    )
    features: Annotated[
        int | None, Form(slider=(1, 30), when_on=2, when_off="auto", flexibility=1)
    ] = Field(
        None,
        ge=1,
        le=10**9,
        title="Features tried at a split",
        description="Drawn anew at each. When off, the square root of their number.",
    )
    max_depth: MaxDepth = None
    min_leaf: MinLeaf = None
    criterion: Criterion = "gini"
    bootstrap: Annotated[bool, Form()] = Field(
        True, title="Bootstrap", description="Each tree gets its own rows, drawn with replacement."
    )
    balance: Annotated[Balance, Form(only_if={"bootstrap": (True,)})] = False
    seed: Annotated[Seed, Form()] = 0

    def fit(self, table: Table) -> ForestModel:
        data = self.training_rows(table)
        nodes = min(1 / (self.min_leaf or 1), 2.0 ** min(self.max_depth or 60, 60) / len(data))
        check_room(len(data), self.trees, "trees", 4 + _NODE_BYTES * nodes)
        limits = Limits(min_leaf=self.min_leaf, max_depth=self.max_depth)
        training = prepare_training(data, self.criterion, True, limits)
        tried = self.features or math.isqrt(len(data.features))
        recipe = Recipe(self.trees, tried, self.bootstrap, self.balance, self.seed)
        return ForestModel(data, grow_forest(data, training, recipe), self.criterion)

    def fit_along(self, table: Table, setting: str, values: Sequence[float]) -> Iterator[Model]:
        """A smaller forest is the start of a larger one."""
        if setting != "trees":
            return super().fit_along(table, setting, values)
        whole = self.model_copy(update={setting: int(values[-1])}).fit(table)
        return (ForestModel(whole.data, whole.trees[: int(n)], self.criterion) for n in values)

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        if setting == "max_depth":
            return self.model_copy(update={setting: None, "trees": 1}).fit(table).trees[0].depth + 2
        return len(table.features) if setting == "features" else None

    def prepare(self) -> None:
        load_kernel()
        FOREST_KERNEL.load()
