"""Processes for library fits that may be long. A thread inside one could not be stopped."""

import os
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

from satsuma.core import text
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job
from satsuma.core.libraries import library

T = TypeVar("T")

_LONGEST_ON_A_THREAD = 0.4
_WORTH_AN_ESTIMATE = 5
_IDLE_SECONDS = 120
_all: set[Any] = set()
_idle: list[Any] = []
_lifelines: list[Any] = []


def stoppably(fit: Callable[[], T], seconds: float, rows: int) -> T:
    """A fit that is expected to take that long: here, or in a process, and with an estimate."""
    job = current_job()
    if seconds > _WORTH_AN_ESTIMATE:
        job.say(f"Fitting {text.counted(rows, 'row')} takes {text.roughly(seconds)}.")
    try:
        is_long = seconds > _LONGEST_ON_A_THREAD and job.is_cancellable
        return in_a_process(fit) if is_long else fit()
    finally:
        job.say("")


def in_a_process(work: Callable[[], T]) -> T:
    """The process is ended if the job is cancelled."""
    job, worker = current_job(), _free_worker()
    future = worker.submit(work)
    try:
        while wait([future], timeout=0.05).not_done:
            job.check()
        result: T = future.result()
    except BrokenExecutor as error:
        _end(worker)
        raise SatsumaError(
            "The fit was stopped by the system, likely for lack of memory."
        ) from error
    except BaseException:
        _end(worker)
        raise
    _idle.append(worker)
    return result


def end_workers() -> None:
    _idle.clear()
    for worker in list(_all):
        _end(worker)


def hide_library_warnings() -> None:
    """A node says what matters of them. A filter would not hold, as scikit-learn resets those."""
    show = warnings.showwarning

    def unless_from_library(message: Any, category: Any, filename: str, *place: Any) -> None:
        if "sklearn" not in filename:
            show(message, category, filename, *place)

    warnings.showwarning = unless_from_library  # type: ignore[assignment]


def _free_worker() -> Any:
    with suppress(IndexError):
        return _idle.pop()
    worker = library("joblib.externals.loky").ProcessPoolExecutor(
        1, timeout=_IDLE_SECONDS, initializer=_begin_working, initargs=(_lifeline(),)
    )
    _all.add(worker)
    return worker


def _lifeline() -> Any:
    """The end of a pipe that closes when this process ends, however that happens."""
    from multiprocessing import Pipe

    if not _lifelines:
        _lifelines.append(Pipe(duplex=False))
    return _lifelines[0][0]


def _begin_working(lifeline: Any) -> None:
    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    hide_library_warnings()
    threading.Thread(target=end_with_parent, daemon=True).start()


def _end(worker: Any) -> None:
    _all.discard(worker)
    worker.shutdown(kill_workers=True)
