"""Learners whose score is a weighted sum of the features."""

import math
from itertools import combinations
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Balance, Model
from satsuma.core.learn.library.adapter import (
    UNFINISHED,
    LibraryLearner,
    LibraryModel,
    Problem,
    Scaling,
)
from satsuma.core.learn.library.design import Design
from satsuma.core.learn.library.predictors import MARGIN_SHARPNESS, Weights
from satsuma.core.libraries import library
from satsuma.core.settings import Form, Seed

_MOST_SWEPT_TERMS = 500
_MOST_ROUNDS = 2_000

Closeness = Annotated[
    float,
    Field(
        ge=1e-9,
        le=1e9,
        title="C",
        description="How much a training error costs. Higher fits the training rows more closely.",
    ),
    Form(slider=(0.001, 1_000), logarithmic=True, flexibility=1),
]


class LinearModel(LibraryModel):
    @property
    def weights(self) -> Weights:
        assert isinstance(self.fitted.predictor, Weights)
        return self.fitted.predictor

    def _summarise(self) -> dict[str, Any]:
        weights = self.weights.weights
        return {"terms": weights.shape[1], "used_terms": int(weights.any(axis=0).sum())}

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """Each two class codes that have a line between them."""
        return list(combinations(self.present.tolist(), 2))

    def score(self, first: int = 0, second: int = 0) -> tuple[Floats, float]:
        """The weights of `design.names`, and the constant, of the numeric prediction.

        Or of the score that is positive where the second class beats the first.
        """
        rows = np.column_stack([self.weights.weights, self.weights.constants])
        row = self._row_for(rows, first, second) if self.classes else rows[0] * self.fitted.unit
        return row[:-1], float(row[-1] + self.fitted.origin)

    def _row_for(self, rows: Floats, first: int, second: int) -> Floats:
        if self.weights.by_pairs:
            row = rows[self.pairs.index((min(first, second), max(first, second)))]
            return np.asarray(row if first < second else -row)
        rows = np.vstack([rows * 0, rows]) if len(rows) == 1 else rows
        places = self.present.searchsorted([first, second])
        return np.asarray(rows[places[1]] - rows[places[0]])

    def terms(self, table: Table) -> Floats:
        """What the weights multiply, for each row."""
        return self.design.matrix(prepared_like(table, self.data))


def _model_of(data: Table, problem: Problem, estimator: Any, sharpness: float = 1) -> LinearModel:
    weights, constants = np.atleast_2d(estimator.coef_), np.atleast_1d(estimator.intercept_)
    predictor = Weights(weights=weights, constants=constants, sharpness=sharpness)
    return LinearModel(data, problem.fitted(predictor))


class DiscriminantLearner(LibraryLearner):
    title = "Linear Discriminant"
    module, takes_numbers = "discriminant_analysis", False

    method: Annotated[
        Literal["fisher", "least_squares"],
        Form(labels={"fisher": "Fisher", "least_squares": "Least squares"}),
    ] = Field(
        "fisher",
        title="Method",
        description="Fisher parts the classes' means as far as their spread allows."
        " Least squares fits each class as 1 and the others as −1.",
    )
    balance: Balance = False

    def train(self, problem: Problem) -> Any:
        if self.method == "least_squares":
            estimator = library("sklearn.linear_model").RidgeClassifier(alpha=1e-8)
            return estimator.fit(problem.x, problem.y, problem.weights(self.balance))
        classes = len(problem.present)
        priors = np.full(classes, 1 / classes) if self.balance else None
        return self.library.LinearDiscriminantAnalysis(priors=priors).fit(problem.x, problem.y)

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        return _decomposing(rows, columns)

    def model(self, data: Table, problem: Problem, estimator: Any) -> Model:
        return _model_of(
            data, problem, estimator, 1 if self.method == "fisher" else MARGIN_SHARPNESS
        )


class LogisticLearner(LibraryLearner):
    title = "Logistic Regression"
    module, takes_numbers, usual_sweep = "linear_model", False, "c"

    c: Closeness = 1
    penalty: Annotated[
        Literal["ridge", "lasso"], Form(labels={"ridge": "Ridge", "lasso": "Lasso"})
    ] = Field(
        "ridge", title="Penalty", description="Ridge shrinks all weights. Lasso sets some to 0."
    )
    scale: Scaling = True
    balance: Balance = False
    seed: Annotated[Seed, Form(only_if={"penalty": ("lasso",)})] = 0

    def train(self, problem: Problem) -> Any:
        lasso = {"l1_ratio": 1, "solver": "saga"} if self.penalty == "lasso" else {}
        estimator = self.library.LogisticRegression(
            C=self.c, max_iter=_MOST_ROUNDS, random_state=self.seed, **lasso
        )
        return estimator.fit(problem.x, problem.y, problem.weights(self.balance))

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        rounds = 20 if self.scale and self.penalty == "ridge" else _MOST_ROUNDS / 2
        return rounds * rows * (columns + 30) * classes * 1e-9

    def model(self, data: Table, problem: Problem, estimator: Any) -> Model:
        model = _model_of(data, problem, estimator)
        model.remarks += [UNFINISHED] * bool(estimator.n_iter_.max() >= _MOST_ROUNDS)
        return model


class LinearRegressionLearner(LibraryLearner):
    title = "Linear Regression"
    module, takes_classes, usual_sweep = "linear_model", False, "degree"

    degree: Annotated[int, Form(slider=(1, 15), flexibility=1)] = Field(
        1, ge=1, le=50, title="Degree", description="Adds powers and products of the features."
    )
    penalty: Annotated[
        Literal["none", "ridge", "lasso"],
        Form(labels={"none": "None", "ridge": "Ridge", "lasso": "Lasso"}),
    ] = Field(
        "none", title="Penalty", description="Ridge shrinks all weights. Lasso sets some to 0."
    )
    strength: Annotated[
        float,
        Form(
            slider=(0.0001, 1_000),
            logarithmic=True,
            flexibility=-1,
            only_if={"penalty": ("ridge", "lasso")},
        ),
    ] = Field(0.1, ge=1e-12, le=1e12, title="Strength", description="Higher is smoother.")
    scale: Scaling = True

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        numbers = sum(feature.is_continuous for feature in table.features)
        degrees = (n for n in range(1, 16) if math.comb(numbers + n, n) <= _MOST_SWEPT_TERMS)
        return max(degrees, default=1) if setting == "degree" else None

    def design(self, data: Table) -> Design:
        return Design.of(data, self.scale, self.degree)

    def train(self, problem: Problem) -> Any:
        estimator = {
            # The usual tolerance would quietly drop the highest powers.
            "none": self.library.LinearRegression(tol=1e-13),
            "ridge": self.library.Ridge(self.strength),
            "lasso": self.library.Lasso(self.strength, max_iter=_MOST_ROUNDS * 5),
        }[self.penalty]
        return estimator.fit(problem.x, problem.y)

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        return rows * columns * 1e-6 if self.penalty == "lasso" else _decomposing(rows, columns)

    def model(self, data: Table, problem: Problem, estimator: Any) -> Model:
        model = _model_of(data, problem, estimator)
        if self.penalty == "lasso" and estimator.n_iter_ >= estimator.max_iter:
            model.remarks.append(UNFINISHED)
        return model


def _decomposing(rows: int, columns: int) -> float:
    return rows * columns * (min(rows, columns) + 100) * 4e-10
