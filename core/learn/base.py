"""A learner is a frozen recipe; a model is what it makes of a table."""

from abc import ABC, abstractmethod

from satsuma.core.arrays import Array, Floats, check_room
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.column import Column
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.prepare.preprocessor import Preprocessor
from satsuma.core.settings import Settings


class Model(ABC):
    def __init__(self, data: Table) -> None:
        self.data = data
        """The rows that it was trained on. Other rows first go through the steps that these did."""
        self.target: Column = data.require_target()

    @property
    def classes(self) -> tuple[str, ...]:
        """The columns of `predict_proba`, in order. Empty for a numeric target."""
        return self.target.values

    def estimate(self, table: Table) -> Floats:
        """Rows by classes of probabilities, or one number a row for a numeric target."""
        check_room(len(table), len(self.classes), "classes")
        return self.estimate_prepared(prepared_like(table, self.data))

    @abstractmethod
    def estimate_prepared(self, table: Table) -> Floats:
        """The same, for rows that are in the form of `data`."""

    def predict(self, table: Table) -> Array:
        """Class names, or numbers. Of tied classes, the first in the column's order wins."""
        estimates = self.estimate(table)
        return self.target.names(estimates.argmax(axis=1)) if self.classes else estimates

    def predict_proba(self, table: Table) -> Floats:
        if not self.classes:
            raise SatsumaError(
                f"“{self.target.name}” is a number, so it has no probabilities."
                " If its numbers stand for classes, make it categorical."
            )
        return self.estimate(table)


class Learner(Settings, ABC):
    @abstractmethod
    def fit(self, table: Table) -> Model:
        """Learn from the rows whose target is known."""

    def prepare(self) -> None:
        """Load whatever fitting needs, so that a timed fit is only the fit."""

    def after(self, preprocessor: Preprocessor | None) -> "Learner":
        """This learner, with steps before it that each fit learns from its own rows."""
        return PreparedLearner(learner=self, preprocessor=preprocessor) if preprocessor else self

    @staticmethod
    def training_rows(table: Table) -> Table:
        labelled = table.labelled()
        if not table.features:
            raise SatsumaError("The data have no features to learn from.")
        return labelled


class PreparedLearner(Learner):
    learner: Learner
    preprocessor: Preprocessor

    def fit(self, table: Table) -> Model:
        return self.learner.fit(self.preprocessor.fit(self.training_rows(table)))

    def prepare(self) -> None:
        self.learner.prepare()
