"""k nearest neighbours."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Model
from satsuma.core.learn.library.adapter import LibraryLearner, LibraryModel, Problem, Scaling
from satsuma.core.settings import Form

_DISTANCES = {"euclidean": "Euclidean", "manhattan": "Manhattan", "pearson": "Pearson"}
_VOTES = {"majority": "One each", "distance": "Nearer count more"}
_WIDEST_FOR_A_TREE = 15
_CELLS_AT_ONCE = 200_000_000


class KNNModel(LibraryModel):
    def __init__(self, data: Table, problem: Problem, estimator: Any) -> None:
        super().__init__(data, problem, estimator)
        self.batch = int(np.clip(_CELLS_AT_ONCE // problem.x.size, 64, 2_000))
        # A search in a tree resets the process' warning filters, which two threads would garble.
        self.takes_threads = estimator.algorithm == "brute"
        self.k: int = estimator.n_neighbors

    def encode(self, table: Table) -> Floats:
        return _as_compared(super().encode(table), self.estimator.metric)

    def neighbours(self, table: Table) -> tuple[Floats, Ints]:
        """Rows by k, nearest first: the distances, and the places in `data`."""
        found = self.over_rows(
            prepared_like(table, self.data), lambda x: np.hstack(self.estimator.kneighbors(x))
        )
        return found[:, : self.k], found[:, self.k :].astype(np.intp)


def _as_compared(x: Floats, metric: str) -> Floats:
    """Pearson's distance is the cosine distance of centred rows, which a flat row survives."""
    return x - x.mean(axis=1, keepdims=True) if metric == "cosine" else x


class KNNLearner(LibraryLearner):
    module, usual_sweep = "neighbors", "k"

    k: Annotated[int, Form(slider=(1, 60), flexibility=-1)] = Field(
        5, ge=1, le=10_000, title="Neighbours (k)", description="How many training rows vote."
    )
    distance: Annotated[Literal["euclidean", "manhattan", "pearson"], Form(labels=_DISTANCES)] = (
        Field(
            "euclidean",
            title="Distance",
            description="In a straight line, along the axes, or 1 minus the rows' correlation.",
        )
    )
    votes: Annotated[Literal["majority", "distance"], Form(labels=_VOTES)] = Field(
        "majority", title="Votes", description="Equal, or weighted by 1 / distance."
    )
    scale: Scaling = True

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        return min(len(table) * 0.75, 200) // 1

    def train(self, problem: Problem) -> Any:
        from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

        metric = "cosine" if self.distance == "pearson" else self.distance
        suits_a_tree = (
            metric != "cosine"
            and problem.design.width <= _WIDEST_FOR_A_TREE
            and 2 * self.k < len(problem.y)
        )
        estimator = (KNeighborsClassifier if problem.has_classes else KNeighborsRegressor)(
            min(self.k, len(problem.y)),
            weights="distance" if self.votes == "distance" else "uniform",
            metric=metric,
            algorithm="kd_tree" if suits_a_tree else "brute",
        )
        return estimator.fit(_as_compared(problem.x, metric), problem.y)

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        return rows * min(columns, 15) * 1e-7

    def model(self, data: Table, problem: Problem, estimator: Any) -> Model:
        model = KNNModel(data, problem, estimator)
        if model.k < self.k:
            model.remarks.append(f"k is {model.k:,} here, as there are no more rows.")
        return model
