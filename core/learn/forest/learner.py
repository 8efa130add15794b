"""The recipe for a forest, and growing one."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Ints, check_room
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads, thread_count
from satsuma.core.learn.base import Balance, Learner, Model
from satsuma.core.learn.forest.model import ForestModel
from satsuma.core.learn.tree.growing import Growth, Limits, prepare_training
from satsuma.core.learn.tree.learner import Criterion, MaxDepth, MinLeaf
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.records import SPILL
from satsuma.core.learn.tree.structure import Tree
from satsuma.core.settings import Form, Seed

# With fewer cells, a tree is mostly Python, which threads only slow.
_CELLS_WORTH_THREADS = 5_000


class ForestLearner(Learner):
    usual_sweep = "max_depth"

    trees: Annotated[int, Form(slider=(1, 500), logarithmic=True)] = Field(
        100,
        ge=1,
        le=10_000,
        title="Trees",
        description="More never overfit. They only take longer.",
    )
    features: Annotated[int | None, Form(slider=(1, 30), when_on=2, flexibility=1)] = Field(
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
        check_room(len(data), self.trees, "trees")
        return ForestModel(data, self._grow(data), self.criterion)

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

    def _grow(self, data: Table) -> list[Tree]:
        limits = Limits(min_leaf=self.min_leaf, max_depth=self.max_depth)
        shared, job = prepare_training(data, self.criterion, True, limits), current_job()
        tried, cells = self.features or math.isqrt(len(data.features)), shared.entries.size
        by_class, numbers, grown = self._rows_by_class(data), count(), {}

        def grow_some(growth: Growth) -> None:
            drawn = np.asarray(growth.data.entries.base)
            while (number := next(numbers)) < self.trees:
                # A tree's draws depend on its number alone, so not on the thread that grows it.
                random = np.random.default_rng([self.seed, number])
                growth.kernel.resample(shared.entries, self._copies(by_class, random), drawn)
                growth.scratch.features.sort()
                growth.scratch.random[0] = random.integers(1, 2**63)
                growth.grow((0, len(growth.slots)))
                grown[number] = growth.finish()
                job.report(len(grown) / self.trees)

        def new_growth() -> Growth:
            entries = np.empty(cells + SPILL, np.int64)[:cells].reshape(shared.entries.shape)
            return Growth(data, shared._replace(entries=entries, tried=tried))

        threads = min(thread_count(), self.trees) if cells > _CELLS_WORTH_THREADS else 1
        in_threads(grow_some, [new_growth() for _ in range(threads)])
        return [grown[number] for number in range(self.trees)]

    def _rows_by_class(self, data: Table) -> list[Ints]:
        """The groups that each get an equal share of a bootstrap."""
        target = data.require_target()
        if not (self.balance and target.is_categorical):
            return [np.arange(len(data))]
        labels = data[target.name]
        order = np.argsort(labels, kind="stable")
        return list(np.split(order, np.flatnonzero(np.diff(labels[order])) + 1))

    def _copies(self, groups: list[Ints], random: np.random.Generator) -> Ints:
        rows = sum(map(len, groups))
        if not self.bootstrap:
            return np.ones(rows, np.int32)
        draws = [
            group[random.integers(0, len(group), (rows + at) // len(groups))]
            for at, group in enumerate(groups)
        ]
        return np.bincount(np.concatenate(draws), minlength=rows).astype(np.int32)
