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
    LibraryLearner,
    LibraryModel,
    Problem,
    Scaling,
    softmax,
)
from satsuma.core.learn.library.linear import MARGIN_SHARPNESS, Closeness, LinearModel
from satsuma.core.settings import Form

_KERNELS = {"linear": "Linear", "polynomial": "Polynomial", "rbf": "RBF"}
_MOST_STEPS = 300_000


class SVMModel(LibraryModel):
    batch = 2_000

    @property
    def support(self) -> Ints:
        """The support vectors, as places in `data`."""
        return np.sort(self.estimator.support_)

    def probabilities(self, x: Floats) -> Floats:
        return softmax(MARGIN_SHARPNESS * self.estimator.decision_function(x))

    def margins(self, table: Table) -> Floats:
        """With two classes: 0 on the boundary, and ±1 on the edges of the margin."""
        return self.over_rows(prepared_like(table, self.data), self.estimator.decision_function)


class LinearSVMModel(SVMModel, LinearModel):
    def _row_for(self, rows: Floats, first: int, second: int) -> Floats:
        """There is a line for each pair. With more than one, it is positive for the earlier."""
        row = rows[self.pairs.index((min(first, second), max(first, second)))]
        return np.asarray(row if (first < second) == (len(rows) == 1) else -row)


class SVMLearner(LibraryLearner):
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
        from sklearn.svm import SVC, SVR

        options = {
            "kernel": self.kernel.removesuffix("nomial"),
            "C": self.c,
            "degree": self.degree,
            "coef0": 1,
            "gamma": (self.kernel == "rbf" and self.gamma) or "scale",
            "max_iter": _MOST_STEPS + 100 * len(problem.y),
        }
        estimator = SVC(break_ties=True, **options) if problem.has_classes else SVR(**options)
        return estimator.fit(problem.x, problem.y, problem.weights(self.balance))

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        may_crawl = self.c > 100 or not (self.scale or self.kernel == "rbf")
        return rows**2 * (columns + 20) * 5e-10 + may_crawl * _MOST_STEPS * rows * 2e-9

    def model(self, data: Table, problem: Problem, estimator: Any) -> Model:
        model = (LinearSVMModel if self.kernel == "linear" else SVMModel)(data, problem, estimator)
        model.remarks += [UNFINISHED] * bool(estimator.fit_status_)
        return model
