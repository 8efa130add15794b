"""Loading a kernel, or compiling it the first time, without blocking whoever waits."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, Generic, TypeVar

import numpy as np

from satsuma.core.jobs import current_job
from satsuma.core.learn.tree.records import NODE, STEP, Scratch, Training
from satsuma.core.libraries import library

K = TypeVar("K")


class Loader(Generic[K]):
    def __init__(self, make: Callable[[], K], name: str) -> None:
        self._make, self._excuse = make, f"Compiling the {name} learner. This happens only once."
        self._lock, self._is_compiling = threading.Lock(), threading.Event()
        self._loaded: Future[K] | None = None

    def start(self) -> Future[K]:
        """Begin in the background, if nobody has yet."""
        with self._lock:
            if self._loaded is None:
                self._loaded = Future()
                threading.Thread(target=self._load, args=(self._loaded,), daemon=True).start()
            return self._loaded

    def load(self) -> K:
        """The kernel, once ready. The current job says why it waits, and can be cancelled."""
        loaded = self._loaded or self.start()
        if not loaded.done():
            job = current_job()
            while wait([loaded], timeout=0.05).not_done:
                job.check()
                job.say(self._excuse if self._is_compiling.is_set() else "")
            job.say("")
        return loaded.result()

    def _load(self, loaded: Future[K]) -> None:
        try:
            with _on_cache_miss(self._is_compiling.set):
                kernel = self._make()
        except Exception as error:
            loaded.set_exception(error)
        else:
            loaded.set_result(kernel)


def _on_cache_miss(notify: Callable[[], None]) -> Any:
    library("scipy.linalg")  # which Numba would load out of turn
    event = library("numba.core.event")

    class Listener(event.Listener):  # type: ignore[misc, name-defined]
        def on_start(self, _: object) -> None:
            notify()

        def on_end(self, _: object) -> None:
            """One of several functions is done, which is not yet the end."""

    return event.install_listener("numba:compile", Listener())


class Kernel:
    """The tree's entry points, each called once on nothing to make it ready."""

    def __init__(self) -> None:
        from satsuma.core.learn.tree import kernel, walking  # Numba is slow to import

        self.pack, self.grow = kernel.pack, kernel.grow
        self.collect_routes, self.chart, self.descend = (
            walking.collect_routes,
            walking.chart,
            walking.descend,
        )
        nodes, steps, data = np.zeros(1, NODE), np.zeros(1, STEP), Training.empty()
        longs, ints = np.zeros(0, np.int64), np.zeros(1, np.int32)
        self.pack(data.matrix, data.entries, data.entries)
        self.grow(nodes, 0, 0, data, Scratch.allocate(0, 0), np.zeros(1, np.uint8))
        self.collect_routes(nodes, ints, data.matrix, longs, longs, longs)
        self.chart(nodes, np.zeros(0, bool), steps, ints, ints)
        self.descend(nodes, steps, ints, ints, longs, longs, data.matrix, ints, ints[:0])


TREE_KERNEL = Loader(Kernel, "tree")
load_kernel = TREE_KERNEL.load
