"""Gradient boosting."""

from contextlib import nullcontext
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from satsuma.core.data.table import Table
from satsuma.core.jobs import thread_count
from satsuma.core.learn.base import Balance, Model
from satsuma.core.learn.library.adapter import LibraryLearner, Problem
from satsuma.core.learn.library.design import Design
from satsuma.core.learn.library.predictors import Stages
from satsuma.core.learn.tree.learner import MaxDepth, MinLeaf
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.records import NODE
from satsuma.core.learn.tree.stored import StoredTrees
from satsuma.core.libraries import library
from satsuma.core.settings import Form, Seed

_ROWS_WORTH_THREADS = 20_000
_SAME_FIELDS = {
    "feature": "feature_idx",
    "threshold": "num_threshold",
    "value": "value",
    "size": "count",
    "depth": "depth",
}


class BoostingLearner(LibraryLearner):
    title = "Gradient Boosting"
    module, usual_sweep = "ensemble", "trees"

    trees: Annotated[int, Form(slider=(1, 500), logarithmic=True, flexibility=1)] = Field(
        100,
        ge=1,
        le=10_000,
        title="Trees",
        description="Each mends the errors of those before it.",
    )
    learning_rate: Annotated[float, Form(slider=(0.01, 1), logarithmic=True, flexibility=1)] = (
        Field(0.1, gt=0, le=10, title="Learning rate", description="How much of each tree is used.")
    )
    max_depth: MaxDepth = 3
    min_leaf: MinLeaf = 2
    balance: Balance = False
    seed: Annotated[Seed, Form()] = 0

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        return 8 if setting == "max_depth" else None

    def design(self, data: Table) -> Design:
        return Design.of(data, scale=False)

    def train(self, problem: Problem) -> Any:
        kind = "Classifier" if problem.has_classes else "Regressor"
        estimator = getattr(self.library, f"HistGradientBoosting{kind}")(
            max_iter=self.trees,
            learning_rate=self.learning_rate,
            max_depth=None if self.max_depth is None else max(self.max_depth, 1),
            min_samples_leaf=self.min_leaf or 1,
            early_stopping=False,
            random_state=self.seed,
        )
        threads = 1 if len(problem.y) < _ROWS_WORTH_THREADS else thread_count()
        # Each thread sums whole features, in order.
        limits = library("threadpoolctl").threadpool_limits
        with limits(threads, "openmp") if threads > 1 else nullcontext():
            estimator.fit(problem.x, problem.y, problem.weights(self.balance))
        return _stages_of(estimator, problem.design.width)

    def prepare(self) -> None:
        super().prepare()
        load_kernel()

    def model(self, data: Table, problem: Problem, trained: Any) -> Model:
        load_kernel()  # on this thread, whose job can say why it waits
        return super().model(data, problem, trained)

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        trees = self.trees * (classes if classes > 2 else 1)
        return trees * ((rows + 5_000) * columns * 2e-9 + 4e-4) * min(self.max_depth or 8, 8) / 3


def _stages_of(estimator: Any, columns: int) -> Stages:
    """scikit-learn has no public name for these trees. A test compares the predictions."""
    trees = [tree.nodes for stage in estimator._predictors for tree in stage]
    lengths, theirs = [len(tree) for tree in trees], np.concatenate(trees)
    nodes, splits = np.zeros(len(theirs), NODE), np.flatnonzero(theirs["is_leaf"] == 0)
    for ours, name in _SAME_FIELDS.items():
        nodes[ours] = theirs[name]
    nodes["branches"][splits] = 2
    roots = np.repeat(np.cumsum(lengths) - lengths, lengths)[splits]
    for branch, side in enumerate(("left", "right")):
        children = roots + theirs[side][splits]
        nodes["parent"][children], nodes["branch"][children] = splits - roots, branch
    constants = estimator._baseline_prediction.ravel()
    return Stages(columns=columns, constants=constants, trees=StoredTrees.of_nodes(lengths, nodes))
