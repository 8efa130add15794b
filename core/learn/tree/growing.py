"""Growing a tree: sort each feature once, then share the kernel's work among threads."""

import functools
import math
import threading
from concurrent.futures import FIRST_COMPLETED, Executor, ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import encode
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads, thread_count
from satsuma.core.learn.tree import records
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.records import NODE, Scratch, Training
from satsuma.core.learn.tree.structure import Tree
from satsuma.core.memory import check_memory

# Below this many cells, threads cost more than they save. Also the size of a sorting task.
_CELLS_PER_TASK = 40_000
_TASKS_PER_THREAD = 8
_CELL_BYTES, _ROW_BYTES = 22, 330


class Limits(NamedTuple):
    min_leaf: int | None = None
    min_split: int | None = None
    max_depth: int | None = None
    stop_at_majority: float | None = None


def grow_tree(table: Table, criterion: str, binary: bool, limits: Limits) -> Tree:
    """Grow on a table that has features, and a known target in every row."""
    training = prepare_training(table, criterion, binary, limits)
    growth = _Growth(table, training)
    if len(table) * len(table.features) <= _CELLS_PER_TASK:
        growth.grow((0, len(growth.slots)))
    else:
        threads = thread_count()
        pool = ThreadPoolExecutor(threads)
        try:
            growth.share_among(pool, threads)
        finally:
            pool.shutdown(cancel_futures=True)
    return growth.finish().with_used_features()


def prepare_training(table: Table, criterion: str, binary: bool, limits: Limits) -> Training:
    data, job, kernel = _unsorted(table, criterion, binary, limits), current_job(), load_kernel()
    step = -(-_CELLS_PER_TASK // len(table))

    def sort(first: int) -> None:
        job.check()
        features = slice(first, first + step)
        block = encode(table, table.features[features], data.matrix[features])
        # NumPy's vectorised sort gives up on NaN, so fmin passes it off as infinity.
        kernel.pack(block, np.argsort(np.fmin(block, np.inf), axis=1), data.entries[features])

    in_threads(sort, range(0, len(table.features), step))
    return data


class _Growth:
    def __init__(self, table: Table, data: Training) -> None:
        self.table, self.data, self.job, self.kernel = table, data, current_job(), load_kernel()
        self.slots = np.zeros(2 * len(table) - 1, NODE)
        self.slots["size"][0] = len(table)
        self._per_thread = threading.local()

    def grow(self, span: tuple[int, int]) -> tuple[int, int]:
        if not hasattr(self._per_thread, "scratch"):
            self._per_thread.scratch = scratch_for(self.table)
        self.kernel.grow(self.slots, *span, self.data, self._per_thread.scratch, self.job.flag)
        return span

    def share_among(self, pool: Executor, threads: int) -> None:
        """A large node is a task of one split. Its small children are grown whole, in batches."""
        large = max(2, len(self.table) // (threads * _TASKS_PER_THREAD))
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
        # As plain words, which NumPy copies several times as fast as records.
        words = self.slots.view(np.int64).reshape(len(self.slots), -1)
        nodes = words.take(used, axis=0).view(NODE).ravel()
        nodes["parent"] = np.searchsorted(used, nodes["parent"])
        return as_tree(nodes, self.data.entries[0].astype(np.int32), self.table, self.data)


def scratch_for(table: Table) -> Scratch:
    return Scratch.allocate(len(table), len(table.require_target().values) or 1)


def as_tree(nodes: Array, rows: Ints, table: Table, data: Training) -> Tree:
    keys, branches = np.empty((2, nodes["routes"].sum()), np.int64)
    if len(keys):
        last_seen_in = np.zeros(max(len(feature.values) for feature in table.features), np.int64)
        load_kernel().collect_routes(nodes, rows, data.matrix, last_seen_in, keys, branches)
    order = np.argsort(keys)
    return Tree(nodes, rows, table.features, keys[order], branches[order])


def _unsorted(table: Table, criterion: str, binary: bool, limits: Limits) -> Training:
    target, rows = table.require_target(), len(table)
    cells = table[target.name]
    labels: Array = cells if target.is_categorical else np.zeros(rows)
    min_leaf = min(limits.min_leaf or 1, rows)
    shape = (len(table.features), rows)
    needed = rows * (_CELL_BYTES * len(table.features) + _ROW_BYTES)
    check_memory(needed, f"A tree on {rows:,} rows by {len(table.features):,} features")
    return Training(
        np.empty(shape),
        np.empty(shape, np.int64),
        np.array([_style(feature, binary) for feature in table.features], np.int64),
        labels.astype(np.uint32),
        np.zeros(0) if target.is_categorical else cells.copy(),
        np.ones(rows, np.uint32),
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
