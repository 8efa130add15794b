"""The job that a computation runs in: cancelling, progress, reuse and threads.

The runner makes a job current around each node's run. A script has none, and then
nothing is cancelled, reported or reused.
"""

import functools
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np

from satsuma.core.errors import SatsumaError

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")


class Cancelled(BaseException):
    """A newer edit has made this work pointless. Not an Exception, so no handler eats it."""


class Call(NamedTuple):
    """A finished call of a `reused` function."""

    key: tuple[Any, ...]
    value: Any


class Job:
    def __init__(
        self,
        on_progress: Callable[[], None] = lambda: None,
        earlier_calls: tuple[Call, ...] = (),
    ) -> None:
        self.flag = np.zeros(1, np.uint8)  # an array, so that compiled kernels can poll it
        self.progress: float | None = None
        self.activity = ""
        self.is_helper = False
        self.is_cancellable = True
        self.calls: list[Call] = []
        self.earlier_calls = earlier_calls
        self._on_progress = on_progress
        self._span = (0.0, 1.0)

    def cancel(self) -> None:
        self.flag[0] = 1

    def check(self) -> None:
        if self.flag[0]:
            raise Cancelled

    def report(self, done: float) -> None:
        """Say what share of the current part is done, and stop here if cancelled."""
        self.check()
        start, width = self._span
        progress = round(start + width * done, 2)
        if progress != self.progress:
            self.progress = progress
            self._on_progress()

    def say(self, activity: str) -> None:
        """Name a wait that needs explaining. An empty text ends it."""
        if activity != self.activity:
            self.activity = activity
            self._on_progress()

    @contextmanager
    def part(self, index: int, count: int) -> Iterator[None]:
        """Scale the progress reported inside to one of `count` equal parts."""
        outer = start, width = self._span
        self._span = (start + width * index / count, width / count)
        try:
            self.report(0)
            yield
        finally:
            self._span = outer

    def helper(self) -> "Job":
        """For work on another thread. It is cancelled with this one, and reports no progress."""
        helper = Job()
        helper.flag, helper.is_helper, helper.is_cancellable = self.flag, True, self.is_cancellable
        helper.say = self.say  # type: ignore[method-assign]
        return helper

    def run(self, work: Callable[[], T]) -> T:
        token = _current.set(self)
        try:
            return work()
        finally:
            _current.reset(token)


_current: ContextVar[Job] = ContextVar("job")


def current_job() -> Job:
    if (job := _current.get(None)) is None:
        job = Job()
        job.is_cancellable = False
    return job


def reused(function: Callable[P, T]) -> Callable[P, T]:
    """Skip a pure function when the node's previous run called it with equal arguments.

    So a click on a plot, or a second learner, does not repeat the costly part of a run.
    """

    @functools.wraps(function)
    def call_or_recall(*args: P.args, **kwargs: P.kwargs) -> T:
        job = current_job()
        key = (function, args, kwargs)
        call = next((call for call in job.earlier_calls if call.key == key), None)
        call = call or Call(key, function(*args, **kwargs))
        job.calls.append(call)
        value: T = call.value
        return value

    return call_or_recall


def thread_count() -> int:
    """How many threads one fit may use. One of several that run at once gets one."""
    if current_job().is_helper:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cap = os.environ.get("SATSUMA_THREADS", "").strip()
    if not cap:
        return cores or 1
    if not cap.isdecimal() or int(cap) < 1:
        raise SatsumaError(f"SATSUMA_THREADS must be a whole number from 1 up, not “{cap}”.")
    return min(int(cap), cores or 1)


def in_threads(work: Callable[[T], U], items: Sequence[T]) -> list[U]:
    """Do the work on each item. It helps only where that releases the GIL."""
    threads = min(thread_count(), len(items)) if len(items) > 1 else 1
    if threads == 1:
        return [work(item) for item in items]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, items))  # an error cancels the items that have not begun
