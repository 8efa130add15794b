"""Many fits of one kind: folds, sweeps, resamples and permutations."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from satsuma.core.jobs import current_job

T = TypeVar("T")
U = TypeVar("U")


def each_fit(work: Callable[[T], U], items: Iterable[T], count: int) -> Iterator[U]:
    """The work's result for each of `count` items, in order."""
    for place, item in enumerate(items):
        with current_job().part(place, count):
            result = work(item)
        yield result
