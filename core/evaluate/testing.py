"""Training learners on some rows and scoring them on others."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import text
from satsuma.core.arrays import Array
from satsuma.core.data.column import Column
from satsuma.core.data.splits import Split, Splitter, share_of
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.results import Outcome, Results, actual_values, estimate_as, joint_target
from satsuma.core.evaluate.scores import default_focus, score
from satsuma.core.fits import each_fit
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Learner
from satsuma.core.memory import check_room
from satsuma.core.settings import Form, Seed, Settings

MOST_TESTED_ROWS = 100_000_000
_TESTED_ROW_BYTES = 100
METHODS = {
    "cross_validation": "Cross-validation",
    "random_sampling": "Random sampling",
    "leave_one_out": "Leave one out",
    "train_data": "On training data",
    "test_data": "On test data",
}
_WHEN_RANDOM = {"method": ("cross_validation", "random_sampling")}
_WHEN_SAMPLING = {"method": ("random_sampling",)}

Folds = Annotated[
    int,
    Field(ge=2, le=10_000, title="Folds", description="Each fold is the test once."),
    Form(slider=(2, 20)),
]


class Scheme(Settings):
    """Which rows train and which test. The same scheme and data always give the same splits."""

    method: Annotated[
        Literal["cross_validation", "random_sampling", "leave_one_out", "train_data", "test_data"],
        Form(labels=METHODS),
    ] = Field("cross_validation", title="Method", description="Which rows train and which test.")
    folds: Annotated[Folds, Form(slider=(2, 20), only_if={"method": ("cross_validation",)})] = 5
    repeats: Annotated[int, Form(slider=(1, 100), only_if=_WHEN_SAMPLING)] = Field(
        10, ge=1, le=10_000, title="Repeats", description="How many random splits are made."
    )
    train_size: Annotated[
        float, Form(slider=(0.05, 0.95), percent=True, only_if=_WHEN_SAMPLING)
    ] = Field(0.66, gt=0, lt=1, title="Training share", description="The other rows are the test.")
    stratify: Annotated[bool, Form(only_if=_WHEN_RANDOM)] = Field(
        True, title="Stratify", description="Keeps the classes in proportion in every part."
    )
    seed: Annotated[Seed, Form(only_if=_WHEN_RANDOM)] = 0

    def test(
        self,
        table: Table,
        learners: Sequence[Learner] | Mapping[str, Learner],
        test_data: Table | None = None,
        target_class: str | None = None,
    ) -> Results:
        """Unless a mapping names the learners, they are "tree" and so on."""
        if not isinstance(learners, Mapping):
            named: dict[str, Learner] = {}
            for learner in learners:
                name = type(learner.bare).__name__.removesuffix("Learner").lower()
                named[text.unused_name(name, named, "{}_{}")] = learner
            learners = named
        titled = {name: (name, one) for name, one in learners.items()}
        results = evaluate(self, table, titled, test_data, target_class)
        for name, reason in results.failures.items():
            raise SatsumaError(f"{name}: {reason}")
        return results


class _Trial(NamedTuple):
    """All that a learner's outcome depends on, but the learner."""

    scheme: Scheme
    train: Table
    test: Table
    target: Column
    focus: int | None

    def splits(self) -> tuple[int, Iterator[Split]]:
        """How many there are, and the splits, made one at a time: n of them hold n² numbers."""
        scheme = self.scheme
        if scheme.method in ("train_data", "test_data"):
            return 1, iter([Split(np.arange(len(self.train)), np.arange(len(self.test)))])
        splitter = Splitter(self.train, scheme.stratify, scheme.seed)
        if splitter.identities < 2:
            raise SatsumaError("One row cannot be both trained and tested on. Give more rows.")
        if scheme.method == "cross_validation":
            return scheme.folds, splitter.cross_validation(scheme.folds)
        if scheme.method == "leave_one_out":
            return splitter.identities, splitter.leave_one_out()
        size = max(share_of(len(self.train), scheme.train_size), 1)
        if scheme.repeats * (len(self.train) - size) > MOST_TESTED_ROWS:
            raise SatsumaError(f"That would test more than {MOST_TESTED_ROWS:,} rows. Repeat less.")
        check_room(len(self.train) - size, scheme.repeats, "repeats", _TESTED_ROW_BYTES)
        return scheme.repeats, (splitter.sample(size, True) for _ in range(scheme.repeats))


def evaluate(
    scheme: Scheme,
    data: Table,
    learners: Mapping[str, tuple[str, Learner]],
    test_data: Table | None = None,
    focus: str | None = None,
) -> Results:
    """Test each learner, given by key as a title and a recipe, on the same splits.

    `focus` names the class that precision and the like refer to; "" asks for the macro average.
    """
    train = test = data.labelled()
    if scheme.method == "test_data":
        if test_data is None:
            raise SatsumaError("There are no test data.")
        try:
            test = test_data.labelled()
        except SatsumaError as error:
            raise SatsumaError(f"Check the test data. {error}") from error
    target = joint_target(train.require_target(), test.require_target())
    actual = actual_values(test, target)
    trial = _Trial(scheme, train, test, target, choose_focus(target, actual, focus))
    tests, train_sizes = zip(
        *((test, len(train)) for train, test in trial.splits()[1]), strict=True
    )
    tested, sizes = np.concatenate(tests), tuple(map(len, tests))
    check_room(len(tested), len(target.values), "classes", 8 * len(learners) + 16)

    outcomes, failures = {}, {}
    for place, (key, (title, learner)) in enumerate(learners.items()):
        with current_job().part(place, len(learners)):
            try:
                outcomes[key] = replace(_test(learner, trial), title=title)
            except SatsumaError as error:
                failures[key] = str(error)
    if not outcomes:
        raise SatsumaError(next(iter(failures.values()), "There is no learner to test."))
    return Results(
        test.take(tested),
        target,
        actual[tested],
        trial.focus,
        outcomes,
        failures,
        sizes,
        float(np.mean(train_sizes)),
    )


def choose_focus(target: Column, actual: np.ndarray, name: str | None) -> int | None:
    if not target.is_categorical or name == "":
        return None
    if name in target.values:
        return target.values.index(name)
    return default_focus(actual, len(target.values))


def _test_on(learner: Learner, trial: _Trial, split: Split) -> tuple[Array, Outcome]:
    """The actual values, and the outcome of this one split."""
    train, test, target = trial.train.take(split.train), trial.test.take(split.test), trial.target
    learner.prepare()
    started = time.perf_counter()
    model = learner.fit(train)
    fitted = time.perf_counter()
    estimates = estimate_as(model, test, target)
    times = fitted - started, time.perf_counter() - fitted
    actual = actual_values(test, target)
    on_test = score(actual, estimates, trial.focus)
    on_train = score(actual_values(train, target), estimate_as(model, train, target), trial.focus)
    return actual, Outcome(
        "", estimates, on_test, (on_train,), (on_test,), *times, tuple(model.remarks)
    )


@reused
def _test(learner: Learner, trial: _Trial) -> Outcome:
    count, splits = trial.splits()
    actual, folds = zip(
        *each_fit(partial(_test_on, learner, trial), splits, count, trial.train), strict=True
    )
    pooled = np.concatenate([fold.estimates for fold in folds])
    return Outcome(
        "",
        pooled,
        score(np.concatenate(actual), pooled, trial.focus),
        tuple(fold.train_folds[0] for fold in folds),
        tuple(fold.scores for fold in folds),
        sum(fold.train_time for fold in folds),
        sum(fold.test_time for fold in folds),
        next((fold.remarks for fold in folds if fold.remarks), ()),
    )


def cross_validate(
    table: Table,
    learners: Sequence[Learner] | Mapping[str, Learner],
    folds: int = 5,
    seed: int = 0,
    stratify: bool = True,
) -> Results:
    return Scheme(folds=folds, seed=seed, stratify=stratify).test(table, learners)
