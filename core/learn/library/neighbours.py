"""k nearest neighbours."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Model
from satsuma.core.learn.library.adapter import LibraryLearner, LibraryModel, Problem, Scaling
from satsuma.core.learn.library.predictors import Neighbours
from satsuma.core.settings import Form

_DISTANCES = {"euclidean": "Euclidean", "manhattan": "Manhattan", "pearson": "Pearson"}
_VOTES = {"majority": "One each", "distance": "Nearer count more"}


class KNNModel(LibraryModel):
    @property
    def rows(self) -> Neighbours:
        assert isinstance(self.fitted.predictor, Neighbours)
        return self.fitted.predictor

    @property
    def k(self) -> int:
        return self.rows.k

    def _summarise(self) -> dict[str, Any]:
        return {"k": self.k, "rows": len(self.data)}

    def neighbours(self, table: Table) -> tuple[Floats, Ints]:
        """Rows by k, nearest first: the distances, and the places in `data`."""
        found = self.over_rows(prepared_like(table, self.data), self.rows.nearest)
        return found[:, : self.k], found[:, self.k :].astype(np.intp)


class KNNLearner(LibraryLearner):
    title = "kNN"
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
        rows = Neighbours(
            k=min(self.k, len(problem.y)),
            distance=self.distance,
            by_distance=self.votes == "distance",
            has_classes=problem.has_classes,
            x=problem.x,
            y=problem.y,
        )
        rows.prepare()
        return rows

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        return rows * min(columns, 15) * 1e-7

    def model(self, data: Table, problem: Problem, trained: Any) -> Model:
        model = KNNModel(data, problem.fitted(trained))
        if model.k < self.k:
            model.remarks.append(f"k is {model.k:,} here, as there are no more rows.")
        return model
