"""A learner is a frozen recipe; a model is what it makes of a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from satsuma.core.arrays import Array, Floats
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.column import Column
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.memory import check_room
from satsuma.core.prepare.preprocessor import Preprocessor
from satsuma.core.settings import Form, Settings


class Model(ABC):
    title = "Model"
    saved_summary: dict[str, Any] | None = None
    """Only a model from a file has one. Its `data` are then rows with every cell missing."""

    def __init__(self, data: Table) -> None:
        self.data = data
        """The rows that it was trained on. Other rows first go through the steps that these did."""
        self.target: Column = data.require_target()
        self.remarks: list[str] = []
        """What the user should know about the fit."""

    @property
    def classes(self) -> tuple[str, ...]:
        """The columns of `predict_proba`, in order. Empty for a numeric target."""
        return self.target.values

    def summary(self) -> dict[str, Any]:
        """A few facts about the fit, as its node gives them."""
        return self._summarise() if self.saved_summary is None else self.saved_summary

    def _summarise(self) -> dict[str, Any]:
        return {"rows": len(self.data)}

    def estimate(self, table: Table) -> Floats:
        """Rows by classes of probabilities, or one number a row for a numeric target."""
        check_room(len(table), len(self.classes), "classes")
        return self.estimate_prepared(prepared_like(table, self.data))

    @abstractmethod
    def estimate_prepared(self, table: Table) -> Floats:
        """The same, for rows that are in the form of `data`."""

    def decide(self, table: Table) -> Array:
        """Class codes, or numbers. Of tied classes, the first in the column's order wins."""
        estimates = self.estimate(table)
        return estimates.argmax(axis=1) if self.classes else estimates

    def predict(self, table: Table) -> Array:
        """Class names, or numbers."""
        return self.target.names(self.decide(table)) if self.classes else self.decide(table)

    def predict_proba(self, table: Table) -> Floats:
        if not self.classes:
            raise SatsumaError(
                f"“{self.target.name}” is a number, so it has no probabilities."
                " If its numbers stand for classes, make it categorical."
            )
        return self.estimate(table)


Balance = Annotated[
    bool,
    Field(
        title="Balance the classes",
        description="Every class weighs the same in training, however few rows it has.",
    ),
    Form(),
]


class Learner(Settings, ABC):
    usual_sweep: ClassVar[str] = ""
    """The setting that best shows it going from too simple to too flexible."""

    @abstractmethod
    def fit(self, table: Table) -> Model:
        """Learn from the rows whose target is known."""

    def fit_along(self, table: Table, setting: str, values: Sequence[float]) -> Iterator[Model]:
        """A model for each of the rising values. Some learners get them all from one fit."""
        return (self.with_setting(setting, value).fit(table) for value in values)

    def with_setting(self, setting: str, value: float | None) -> "Learner":
        return self.model_validate({**dict(self), setting: value})

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        """Where the data set a limit of their own on a sweep."""
        return None

    @property
    def bare(self) -> "Learner":
        """The learner whose settings `with_setting` changes, without any steps before it."""
        return self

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

    def fit_along(self, table: Table, setting: str, values: Sequence[float]) -> Iterator[Model]:
        prepared = self.preprocessor.fit(self.training_rows(table))
        return self.learner.fit_along(prepared, setting, values)

    def with_setting(self, setting: str, value: float | None) -> Learner:
        return self.learner.with_setting(setting, value).after(self.preprocessor)

    @property
    def bare(self) -> Learner:
        return self.learner.bare

    def highest_worth_trying(self, setting: str, table: Table) -> float | None:
        prepared = self.preprocessor.fit(self.training_rows(table))
        return self.learner.highest_worth_trying(setting, prepared)
