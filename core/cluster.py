"""A Dask cluster that the user runs. Only the user names one: a workflow cannot."""

import functools
import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, TypeVar

from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

T = TypeVar("T")
U = TypeVar("U")

_PATIENCE_SECONDS = 5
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
        from distributed import Client
    except ImportError as error:
        raise SatsumaError(
            "A cluster needs Dask. Install Satsuma with its “dask” extra."
        ) from error
    try:
        return Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SatsumaError(f"No Dask scheduler answers at {address}.") from error


class _Parcel:
    """Keeps Dask from looking inside the work, which holds the data and is sent once."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self.work = work


def _open(parcel: _Parcel, item: object) -> Any:
    return parcel.work(item)


def run_there(work: Callable[[T], U], items: Iterable[T]) -> Iterator[U]:
    """joblib waits on a thread of its own, so that this one can be cancelled at once."""
    job, arrived, is_over = current_job(), queue.SimpleQueue[Any](), threading.Event()

    def fetch() -> None:
        try:
            for result in _results(_Parcel(work), takewhile(lambda _: not is_over.is_set(), items)):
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


def _results(parcel: _Parcel, items: Iterable[object]) -> Iterator[Any]:
    from joblib import Parallel, delayed, parallel_config

    client = connect(_address)
    if not client.nthreads():
        raise SatsumaError(f"The cluster at {_address} has no workers.")
    with parallel_config(backend="dask", client=client, scatter=[parcel]):
        yield from Parallel(-1, return_as="generator")(
            delayed(_open)(parcel, item) for item in items
        )
