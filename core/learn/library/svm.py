"""Support vector machines."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Balance, Model
from satsuma.core.learn.library.adapter import (
    UNFINISHED,
    Fitted,
    LibraryLearner,
    LibraryModel,
    Problem,
    Scaling,
)
from satsuma.core.learn.library.linear import Closeness, LinearModel
from satsuma.core.learn.library.predictors import MARGIN_SHARPNESS, Kernels, Weights
from satsuma.core.settings import Form

_KERNELS = {"linear": "Linear", "polynomial": "Polynomial", "rbf": "RBF"}
_MOST_STEPS = 300_000


class SVMModel(LibraryModel):
    def __init__(self, data: Table, fitted: Fitted, support: Ints) -> None:
        super().__init__(data, fitted)
        self.support = support
        """The support vectors, as places in `data`."""

    def _summarise(self) -> dict[str, Any]:
        return {"support_vectors": len(self.support)}

    def margins(self, table: Table) -> Floats:
        """With two classes: 0 on the boundary, and ±1 on the edges of the margin."""
        return self.over_rows(prepared_like(table, self.data), self.fitted.predictor.scores)[:, 0]


class LinearSVMModel(SVMModel, LinearModel):
    """Its weights sum its support vectors up, so a file of it holds none."""


class SVMLearner(LibraryLearner):
    title = "SVM"
    module, scales_target, usual_sweep = "svm", True, "c"

    kernel: Annotated[Literal["linear", "polynomial", "rbf"], Form(labels=_KERNELS)] = Field(
        "rbf", title="Kernel", description="A straight boundary, a curved one, or any shape."
    )
    c: Closeness = 1
    degree: Annotated[
        int, Form(slider=(1, 8), flexibility=1, only_if={"kernel": ("polynomial",)})
    ] = Field(3, ge=1, le=20, title="Degree", description="Of the polynomial.")
    gamma: Annotated[
        float | None,
        Form(
            slider=(0.001, 1_000),
            logarithmic=True,
            when_on=1,
            when_off="auto",
            flexibility=1,
            only_if={"kernel": ("rbf",)},
        ),
    ] = Field(
        None,
        ge=1e-12,
        le=1e9,
        title="Gamma",
        description="Higher makes each row's reach shorter. When off, it suits the data's spread.",
    )
    scale: Scaling = True
    balance: Balance = False

    def train(self, problem: Problem) -> Any:
        options = {
            "kernel": self.kernel.removesuffix("nomial"),
            "C": self.c,
            "degree": self.degree,
            "coef0": 1,
            "gamma": (self.kernel == "rbf" and self.gamma)
            or 1 / (problem.x.shape[1] * problem.x.var()),
            "max_iter": _MOST_STEPS + 100 * len(problem.y),
        }
        estimator = (
            self.library.SVC(**options) if problem.has_classes else self.library.SVR(**options)
        )
        return estimator.fit(problem.x, problem.y, problem.weights(self.balance))

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        may_crawl = self.c > 100 or not (self.scale or self.kernel == "rbf")
        return rows**2 * (columns + 20) * 5e-10 + may_crawl * _MOST_STEPS * rows * 2e-9

    def model(self, data: Table, problem: Problem, estimator: Any) -> Model:
        kind = LinearSVMModel if self.kernel == "linear" else SVMModel
        model = kind(data, problem.fitted(self._predictor(estimator)), np.sort(estimator.support_))
        model.remarks += [UNFINISHED] * bool(estimator.fit_status_)
        return model

    def _predictor(self, estimator: Any) -> Weights | Kernels:
        # With several pairs of classes, scikit-learn's scores favour the first of each.
        sign = -1 if len(estimator.intercept_) > 1 else 1
        shared = {"constants": sign * estimator.intercept_, "sharpness": MARGIN_SHARPNESS}
        if self.kernel == "linear":
            return Weights(weights=sign * estimator.coef_, by_pairs=True, **shared)
        return Kernels(
            kernel=self.kernel,
            gamma=estimator.gamma,
            degree=self.degree,
            vectors=estimator.support_vectors_,
            counts=estimator.n_support_,
            weights=sign * estimator.dual_coef_,
            **shared,
        )
