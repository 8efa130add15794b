"""What all of scikit-learn's learners share here: encoding, threads, cancelling and errors."""

import functools
import sys
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import text
from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.statistics import mean_and_deviation
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job, in_threads
from satsuma.core.learn.base import Learner, Model
from satsuma.core.learn.constant import ConstantModel
from satsuma.core.learn.library.design import Design
from satsuma.core.learn.library.predictors import AnyPredictor
from satsuma.core.learn.stored import Stored, StoredInts
from satsuma.core.libraries import library
from satsuma.core.settings import Form
from satsuma.core.workers import stoppably

UNFINISHED = "The fit stopped before it had settled. Scale the features, or fit less closely."

Scaling = Annotated[
    bool,
    Field(
        title="Scale the features",
        description="To mean 0 and deviation 1. When off, large numbers outweigh small ones.",
    ),
    Form(),
]


class Fitted(Stored):
    """All that a library's model predicts from. The rest is as in a Problem."""

    kind: Literal["library"] = "library"
    design: Design
    present: StoredInts
    origin: float
    unit: float
    predictor: AnyPredictor


class Problem(NamedTuple):
    """Training rows as a library takes them."""

    x: Floats
    y: Array
    """Places among `present`, or numbers."""
    present: Ints
    """The codes of the classes that have rows. Empty for a numeric target."""
    design: Design
    origin: float = 0
    unit: float = 1
    """A numeric target is origin + unit × y."""

    @property
    def has_classes(self) -> bool:
        return len(self.present) > 0

    def fitted(self, predictor: AnyPredictor) -> Fitted:
        _, _, present, design, origin, unit = self
        return Fitted(design=design, present=present, origin=origin, unit=unit, predictor=predictor)

    def weights(self, balance: bool) -> Floats | None:
        if not (balance and self.has_classes):
            return None
        return np.asarray(len(self.y) / len(self.present) / np.bincount(self.y)[self.y])


class LibraryModel(Model):
    def __init__(self, data: Table, fitted: Fitted) -> None:
        super().__init__(data)
        self.fitted, self.design, self.present = fitted, fitted.design, fitted.present
        fitted.predictor.prepare()

    def estimate_prepared(self, table: Table) -> Floats:
        predictor = self.fitted.predictor
        if not self.classes:
            scores = self.over_rows(table, predictor.scores)[:, 0]
            return self.fitted.origin + self.fitted.unit * scores
        estimates = np.zeros((len(table), len(self.classes)))
        estimates[:, self.present] = self.over_rows(table, predictor.probabilities)
        return estimates

    def over_rows(self, table: Table, work: Callable[[Floats], Array]) -> Array:
        """Do the work on the encoded rows, a batch at a time."""
        job, predictor = current_job(), self.fitted.predictor
        batch = predictor.batch

        def do(start: int) -> Array:
            job.check()
            with in_the_library("predict"):
                x = self.design.matrix(table.take(slice(start, start + batch)))
                found = work(x if len(x) else np.zeros((1, x.shape[1])))[: len(x)]
                if not np.isfinite(found).all():
                    raise ValueError("the numbers grew too large")
                return found

        starts = range(0, len(table) or 1, batch)
        return np.concatenate(
            in_threads(do, starts) if predictor.takes_threads else [*map(do, starts)]
        )


class LibraryLearner(Learner):
    title: ClassVar[str]
    module: ClassVar[str]
    """The part of scikit-learn that it needs."""
    takes_classes: ClassVar[bool] = True
    takes_numbers: ClassVar[bool] = True
    scales_target: ClassVar[bool] = False

    @abstractmethod
    def train(self, problem: Problem) -> Any:
        """A Predictor, or whatever `model` takes. This may run in another process."""

    @abstractmethod
    def seconds(self, rows: int, columns: int, classes: int) -> float:
        """Roughly how long `train` may go without a look at whether it is cancelled."""

    def model(self, data: Table, problem: Problem, trained: Any) -> Model:
        return LibraryModel(data, problem.fitted(trained))

    def design(self, data: Table) -> Design:
        return Design.of(data, getattr(self, "scale", True))

    @property
    def library(self) -> Any:
        return library(f"sklearn.{self.module}")

    def prepare(self) -> None:
        _thread_pools(True)
        _ = self.library

    def fit(self, table: Table) -> Model:
        data = self.training_rows(table)
        if (problem := self.problem(data)) is None:
            return ConstantModel.of(data)
        seconds = self.seconds(len(data), problem.design.width, max(len(problem.present), 1))
        work = functools.partial(_train, self, problem)
        model = self.model(data, problem, stoppably(work, seconds, len(data)))
        model.title = self.title
        return model

    def problem(self, data: Table) -> Problem | None:
        """None if there is nothing to learn: only one answer, or no feature that varies."""
        target = data.require_target()
        if not (self.takes_classes if target.is_categorical else self.takes_numbers):
            wanted, other = (
                ("a number", "Logistic") if target.is_categorical else ("classes", "Linear")
            )
            raise SatsumaError(
                f"This learner predicts {wanted}, and {text.quoted(target.name)} is"
                f" {target.kind}. Try {other} Regression."
            )
        with np.errstate(all="ignore"):
            design, y = self.design(data), data[target.name]
            if design.width == 0 or y.min() == y.max():
                return None
            x = design.matrix(data)
        if target.is_categorical:
            is_present = np.bincount(y) > 0
            return Problem(x, (np.cumsum(is_present) - 1)[y], np.flatnonzero(is_present), design)
        origin, unit = mean_and_deviation(y) if self.scales_target else (0, 1)
        return Problem(x, (y - origin) / unit, np.zeros(0, int), design, origin, unit)


def _train(learner: LibraryLearner, problem: Problem) -> Any:
    with in_the_library("fit"):
        return learner.train(problem)


@contextmanager
def in_the_library(verb: str) -> Iterator[None]:
    """On one thread, since sums and ties would otherwise depend on how many there are."""
    try:
        pools = _thread_pools(verb == "fit" or "sklearn" in sys.modules)
        with pools.limit(limits=1), np.errstate(all="ignore"):
            yield
    except SatsumaError:
        raise
    except (ValueError, ArithmeticError, IndexError) as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise SatsumaError(f"This learner cannot {verb} these rows ({cause}).") from error


@functools.cache
def _thread_pools(with_sklearn: bool) -> Any:
    """Of the libraries that are loaded by then. Most saved models predict without scikit-learn."""
    if with_sklearn:
        library("sklearn.base")
    return library("threadpoolctl").ThreadpoolController()
