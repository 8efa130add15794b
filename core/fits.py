"""Many fits of one kind: folds, sweeps, resamples and permutations.

They go to threads or to a cluster. Each is seeded by itself and the results keep their order, so
where they run changes nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from satsuma.core import cluster
from satsuma.core.data.table import Table
from satsuma.core.jobs import Job, current_job, thread_count
from satsuma.core.libraries import library

T = TypeVar("T")
U = TypeVar("U")

# A smaller fit is mostly Python, which threads only slow. A larger one has threads of its own, and
# several at once would take too much memory.
_CELLS_FOR_THREADS = range(50_000, 5_000_000)


def each_fit(work: Callable[[T], U], items: Iterable[T], count: int, data: Table) -> Iterator[U]:
    """The work's result for each of `count` items, in order. `data` is what they learn from."""
    job = current_job()
    if count > 1 and cluster.address() and not job.is_helper:
        results = cluster.run_there(work, items, count)
    elif count > 1 and len(data) * len(data.columns) in _CELLS_FOR_THREADS and thread_count() > 1:
        results = _in_threads(work, items, job)
    else:
        for place, item in enumerate(items):
            with job.part(place, count):
                result = work(item)
            yield result
        return
    for done, result in enumerate(results, start=1):
        job.report(done / count)
        yield result


def _in_threads(work: Callable[[T], U], items: Iterable[T], job: Job) -> Iterator[U]:
    joblib = library("joblib")

    def as_helper(item: T) -> Any:
        job.check()
        return job.helper().run(lambda: work(item))

    threads = joblib.Parallel(thread_count(), backend="threading", return_as="generator")
    yield from threads(joblib.delayed(as_helper)(item) for item in items)
