"""A Dask cluster that the user runs. Only the user names one: a workflow cannot."""

import functools
import queue
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile
from typing import Any, TypeVar

from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

T = TypeVar("T")
U = TypeVar("U")

_PATIENCE_SECONDS = 5
_BATCHES_A_THREAD = 8
_DONE = object()
_address = ""


def use_cluster(address: str | None) -> None:
    """Send many fits to that scheduler from now on. None keeps them here."""
    global _address
    _address = address or ""


def address() -> str:
    return _address


@functools.lru_cache(maxsize=1)
def connect(address: str) -> Any:
    try:
        from dask import config
        from distributed import Client
    except ImportError as error:
        raise SatsumaError(
            "A cluster needs Dask. Install Satsuma with its “dask” extra."
        ) from error
    # The data travel inside a task on purpose, which Dask would warn of.
    config.set({"distributed.admin.large-graph-warning-threshold": "1 TB"})
    try:
        return Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SatsumaError(f"No Dask scheduler answers at {address}.") from error


class _Parcel:
    """Keeps Dask from looking inside."""

    def __init__(self, content: Any) -> None:
        self.content = content


def _keep(work: _Parcel) -> _Parcel:
    return work


def _open(work: _Parcel, items: _Parcel) -> list[Any]:
    return [work.content(item) for item in items.content]


def run_there(work: Callable[[T], U], items: Iterable[T], count: int) -> Iterator[U]:
    """It waits for Dask on a thread of its own, so that this one can be cancelled at once."""
    job, arrived, is_over = current_job(), queue.SimpleQueue[Any](), threading.Event()

    def fetch() -> None:
        try:
            for result in _results(work, takewhile(lambda _: not is_over.is_set(), items), count):
                arrived.put(result)
            arrived.put(_DONE)
        except SatsumaError as error:
            arrived.put(error)
        except Exception as error:
            connect.cache_clear()
            arrived.put(SatsumaError(f"The cluster failed ({type(error).__name__}: {error})."))

    threading.Thread(target=fetch, daemon=True).start()
    try:
        while True:
            job.check()
            try:
                result = arrived.get(timeout=0.05)
            except queue.Empty:
                continue
            if result is _DONE:
                return
            if isinstance(result, SatsumaError):
                raise result
            yield result
    finally:
        is_over.set()


def _results(work: Callable[[T], U], items: Iterator[T], count: int) -> Iterator[U]:
    client = connect(_address)
    if not (threads := sum(client.nthreads().values())):
        raise SatsumaError(f"The cluster at {_address} has no workers.")
    # Sent once, as a task. The scheduler can redo a task, but scattered data die with their worker.
    kept, sent = client.submit(_keep, _Parcel(work), pure=False), deque[Any]()
    while batch := list(islice(items, -(-count // (threads * _BATCHES_A_THREAD)))):
        sent.append(client.submit(_open, kept, _Parcel(batch), pure=False))
        if len(sent) > 2 * threads:
            yield from sent.popleft().result()
    while sent:
        yield from sent.popleft().result()
