"""Loading the kernel, or compiling it the first time, without blocking whoever waits."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Any

import numpy as np

from satsuma.core.jobs import current_job
from satsuma.core.learn.tree.records import NODE, Scratch, Training

if TYPE_CHECKING:
    from satsuma.core.arrays import Array

COMPILING = "Compiling the tree learner. This happens only once."

_lock = threading.Lock()
_loaded: Future[Kernel] | None = None
_compiling = threading.Event()


class Kernel:
    """The kernel's entry points, each called once on nothing to make it ready."""

    def __init__(self) -> None:
        from satsuma.core.learn.tree import kernel, walking  # Numba is slow to import

        self.pack = kernel.pack
        self.resample = kernel.resample
        self.grow = kernel.grow
        self.collect_routes = walking.collect_routes
        self.descend = walking.descend

        nodes, longs, floats = np.zeros(1, NODE), np.zeros(0, np.int64), np.zeros(0)
        matrix, entries = np.zeros((0, 0)), np.zeros((0, 0), np.int64)
        labels: Array = np.zeros(0, np.uint32)
        data = Training(
            matrix, entries, longs, labels, floats, floats, floats, 0.0, 0, 0, 0, 0, 0.0, 0
        )
        self.pack(matrix, entries, entries)
        self.resample(entries, np.zeros(0, np.int32), longs)
        self.grow(nodes, 0, 0, data, Scratch.allocate(0, 0, 0), np.zeros(1, np.uint8))
        self.collect_routes(nodes, longs, matrix, longs, longs, longs)
        self.descend(nodes, longs, longs, longs, longs, np.zeros(0, bool), matrix, longs, longs)


def start_loading() -> Future[Kernel]:
    """Begin in the background, if nobody has yet."""
    global _loaded
    with _lock:
        if _loaded is None:
            _loaded = Future()
            threading.Thread(target=_load, args=(_loaded,), daemon=True).start()
        return _loaded


def is_compiling() -> bool:
    return _compiling.is_set()


def load_kernel() -> Kernel:
    """The kernel, once ready. The current job says why it waits, and can be cancelled."""
    loaded = _loaded or start_loading()
    if not loaded.done():
        job = current_job()
        while wait([loaded], timeout=0.05).not_done:
            job.check()
            job.say(COMPILING if is_compiling() else "")
        job.say("")
    return loaded.result()


def _load(loaded: Future[Kernel]) -> None:
    try:
        with _on_cache_miss(_compiling.set):
            kernel = Kernel()
    except Exception as error:
        loaded.set_exception(error)
    else:
        loaded.set_result(kernel)
    finally:
        _compiling.clear()


def _on_cache_miss(notify: Callable[[], None]) -> Any:
    from numba.core import event

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            notify()

        def on_end(self, _: object) -> None:
            """One of several functions is done, which is not yet the end."""

    return event.install_listener("numba:compile", Listener())
