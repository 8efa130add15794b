"""Naive Bayes, on numbers and categories together."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from satsuma.core.learn.base import Balance
from satsuma.core.learn.library.adapter import LibraryLearner, Problem
from satsuma.core.learn.library.predictors import Likelihoods
from satsuma.core.settings import Form


class NaiveBayesLearner(LibraryLearner):
    title = "Naive Bayes"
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
        numbers, classes = len(problem.design.numbers), len(problem.present)
        logs = [np.zeros((classes, 0))]
        means = variances = logs[0]
        if numbers:
            gaussian = self.library.GaussianNB().fit(problem.x[:, :numbers], problem.y)
            means, variances = gaussian.theta_, gaussian.var_
        if sizes := [len(one.seen) for one in problem.design.categories]:
            blocks = np.split(problem.x[:, numbers:], np.cumsum(sizes)[:-1], axis=1)
            codes = np.column_stack([block.argmax(axis=1) for block in blocks])
            counter = self.library.CategoricalNB(alpha=self.smoothing)
            logs = counter.fit(codes, problem.y).feature_log_prob_
        priors = np.log(np.bincount(problem.y, problem.weights(self.balance)))
        return Likelihoods(
            means=means, variances=variances, log_shares=np.hstack(logs), log_priors=priors
        )

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        return rows * columns * 2e-8
