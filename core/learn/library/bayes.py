"""Naive Bayes, on numbers and categories together."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats
from satsuma.core.learn.base import Balance
from satsuma.core.learn.library.adapter import LibraryLearner, Problem, softmax
from satsuma.core.settings import Form


class _Bayes(NamedTuple):
    """The two halves' log-likelihoods add up. A new category adds nothing."""

    numbers: int
    gaussian: Any
    of_categories: Floats
    """Classes by categories."""
    log_priors: Floats

    def predict_proba(self, x: Floats) -> Floats:
        scores = self.log_priors + x[:, self.numbers :] @ self.of_categories.T
        if self.numbers:
            scores += self.gaussian.predict_joint_log_proba(x[:, : self.numbers])
        return softmax(scores)


class NaiveBayesLearner(LibraryLearner):
    module, takes_numbers, usual_sweep = "naive_bayes", False, "smoothing"

    smoothing: Annotated[float, Form(slider=(0.01, 100), logarithmic=True, flexibility=-1)] = Field(
        1,
        ge=1e-9,
        le=1e9,
        title="Smoothing",
        description="Added to the count of every category, so that none is impossible.",
    )
    balance: Balance = False

    def train(self, problem: Problem) -> Any:
        from sklearn.naive_bayes import CategoricalNB, GaussianNB

        numbers, classes = len(problem.design.numbers), len(problem.present)
        gaussian, logs = GaussianNB(priors=np.full(classes, 1 / classes)), [np.zeros((classes, 0))]
        if numbers:
            gaussian.fit(problem.x[:, :numbers], problem.y)
        if sizes := [len(one.seen) for one in problem.design.categories]:
            blocks = np.split(problem.x[:, numbers:], np.cumsum(sizes)[:-1], axis=1)
            codes = np.column_stack([block.argmax(axis=1) for block in blocks])
            logs = CategoricalNB(alpha=self.smoothing).fit(codes, problem.y).feature_log_prob_
        priors = np.log(np.bincount(problem.y, problem.weights(self.balance)))
        return _Bayes(numbers, gaussian, np.hstack(logs), priors)

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        return rows * columns * 2e-8
