"""Growing a tree: sort each feature once, then share the kernel's work among threads."""

import functools
import math
import threading
from concurrent.futures import FIRST_COMPLETED, Executor, ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Floats
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import encode
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, thread_count
from satsuma.core.learn.tree import records
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.records import NODE, Scratch, Training
from satsuma.core.learn.tree.structure import Tree, assemble

# Below this many cells, threads cost more than they save. Also the size of a sorting task.
_CELLS_PER_TASK = 40_000
_TASKS_PER_THREAD = 8


class Limits(NamedTuple):
    min_leaf: int | None = None
    min_split: int | None = None
    max_depth: int | None = None
    stop_at_majority: float | None = None


def grow_tree(table: Table, criterion: str, binary: bool, limits: Limits) -> Tree:
    """Grow on a table that has features, and a known target in every row."""
    growth = _Growth(table, criterion, binary, limits)
    if len(table) * len(table.features) <= _CELLS_PER_TASK:
        growth.sort(slice(None))
        growth.grow((0, len(growth.slots)))
    else:
        threads = thread_count()
        pool = ThreadPoolExecutor(threads)
        try:
            growth.share_among(pool, threads)
        finally:
            pool.shutdown(cancel_futures=True)
    return growth.finish()


class _Growth:
    def __init__(self, table: Table, criterion: str, binary: bool, limits: Limits) -> None:
        self.table, self.job, self.kernel = table, current_job(), load_kernel()
        self.data = _training(table, criterion, binary, limits)
        self.classes = len(table.require_target().values) or 1
        self.slots = np.zeros(2 * len(table) - 1, NODE)
        self.slots["size"][0] = len(table)
        self.per_thread = threading.local()

    def sort(self, features: slice) -> None:
        self.job.check()
        block = encode(self.table, self.table.features[features], self.data.matrix[features])
        # NumPy's vectorised sort gives up on NaN, so fmin passes it off as infinity.
        orders = np.argsort(np.fmin(block, np.inf), axis=1)
        self.kernel.pack(block, orders, self.data.entries[features])

    def grow(self, span: tuple[int, int]) -> tuple[int, int]:
        if not hasattr(self.per_thread, "scratch"):
            self.per_thread.scratch = Scratch.allocate(len(self.table), self.classes)
        self.kernel.grow(self.slots, *span, self.data, self.per_thread.scratch, self.job.flag)
        return span

    def share_among(self, pool: Executor, threads: int) -> None:
        """A large node is a task of one split. Its small children are grown whole, in batches."""
        rows, features = len(self.table), len(self.table.features)
        step = -(-_CELLS_PER_TASK // rows)
        list(pool.map(self.sort, (slice(at, at + step) for at in range(0, features, step))))
        large = max(2, rows // (threads * _TASKS_PER_THREAD))
        running = {pool.submit(self.grow, (0, 1)): True}
        slots_done = 0
        while running:
            for task in wait(running, return_when=FIRST_COMPLETED).done:
                first, last = task.result()
                if running.pop(task):
                    for span, is_one_split in self._tasks_below(first, large):
                        running[pool.submit(self.grow, span)] = is_one_split
                slots_done += last - first
            self.job.report(slots_done / len(self.slots))

    def _tasks_below(self, slot: int, large: int) -> list[tuple[tuple[int, int], bool]]:
        tasks = []
        sizes = self.slots["size"]
        batch_start = child = slot + 1
        for _ in range(self.slots["branches"][slot]):
            after = child + 2 * int(sizes[child]) - 1
            if sizes[child] >= large:
                tasks += [((child, child + 1), True), ((batch_start, child), False)]
                batch_start = after
            elif after - batch_start >= large:
                tasks.append(((batch_start, after), False))
                batch_start = after
            child = after
        tasks.append(((batch_start, child), False))
        return [(span, is_one_split) for span, is_one_split in tasks if span[0] < span[1]]

    def finish(self) -> Tree:
        self.job.check()
        used = np.flatnonzero(self.slots["size"])
        nodes = self.slots[used]
        nodes["parent"] = np.searchsorted(used, nodes["parent"])
        rows = self.data.entries[0] & 0xFFFFFFFF
        features = self.table.features
        keys, branches = np.empty((2, nodes["routes"].sum()), np.int64)
        if len(keys):
            last_seen_in = np.zeros(max(len(feature.values) for feature in features), np.int64)
            self.kernel.collect_routes(nodes, rows, self.data.matrix, last_seen_in, keys, branches)
        return assemble(nodes, rows, features, keys, branches)


def _training(table: Table, criterion: str, binary: bool, limits: Limits) -> Training:
    target, rows = table.require_target(), len(table)
    cells = table[target.name]
    labels: Array = cells if target.is_categorical else np.zeros(rows)
    min_leaf = min(limits.min_leaf or 1, rows)
    shape = (len(table.features), rows)
    return Training(
        np.empty(shape),
        np.empty(shape, np.int64),
        np.array([_style(feature, binary) for feature in table.features], np.int64),
        labels.astype(np.uint32),
        np.zeros(0) if target.is_categorical else cells.copy(),
        *_n_log_n(rows.bit_length()),
        criterion=records.CRITERIA[criterion] if target.is_categorical else records.VARIANCE,
        min_leaf=min_leaf,
        min_split=max(limits.min_split or 2, 2 * min_leaf),
        max_depth=rows if limits.max_depth is None else limits.max_depth,
        stop_at_majority=float(limits.stop_at_majority or 1),
    )


def _style(feature: Column, binary: bool) -> int:
    if feature.is_categorical and not binary:
        return records.EACH_VALUE
    return records.SUBSETS if feature.is_categorical and not feature.ordered else records.THRESHOLD


@functools.lru_cache(maxsize=2)
def _n_log_n(bits: int) -> tuple[Floats, Floats, float]:
    """n·log₂ n up to 2**bits and its steps, rounded so that sums of it are exact."""
    counts = np.arange(2**bits + 1.0)
    exact = counts * np.log2(np.maximum(counts, 1))
    quantum = 2.0 ** (math.ceil(math.log2(exact[-1])) - 51)
    rounded = np.round(exact / quantum) * quantum
    return rounded, np.diff(rounded), quantum
