"""Gradient boosting."""

from typing import Annotated, Any

from pydantic import Field

from satsuma.core.data.table import Table
from satsuma.core.jobs import thread_count
from satsuma.core.learn.base import Balance
from satsuma.core.learn.library.adapter import LibraryLearner, Problem
from satsuma.core.learn.library.design import Design
from satsuma.core.learn.tree.learner import MaxDepth, MinLeaf
from satsuma.core.settings import Form, Seed

_ROWS_WORTH_THREADS = 20_000


class BoostingLearner(LibraryLearner):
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
        return Design(data, scale=False)

    def train(self, problem: Problem) -> Any:
        from sklearn import ensemble
        from threadpoolctl import threadpool_limits

        kind = "Classifier" if problem.has_classes else "Regressor"
        estimator = getattr(ensemble, f"HistGradientBoosting{kind}")(
            max_iter=self.trees,
            learning_rate=self.learning_rate,
            max_depth=None if self.max_depth is None else max(self.max_depth, 1),
            min_samples_leaf=self.min_leaf or 1,
            early_stopping=False,
            random_state=self.seed,
        )
        if len(problem.y) < _ROWS_WORTH_THREADS:
            return estimator.fit(problem.x, problem.y, problem.weights(self.balance))
        with threadpool_limits(thread_count(), "openmp"):  # each sums whole features, in order
            return estimator.fit(problem.x, problem.y, problem.weights(self.balance))

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        trees = self.trees * (classes if classes > 2 else 1)
        return trees * ((rows + 5_000) * columns * 2e-9 + 4e-4) * min(self.max_depth or 8, 8) / 3
