"""Growing a forest: bin each feature once, then give whole trees to threads."""

from itertools import count
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Ints
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads, thread_count
from satsuma.core.learn.forest.records import Bench, Binned
from satsuma.core.learn.tree.growing import as_tree, scratch_for
from satsuma.core.learn.tree.loading import Loader
from satsuma.core.learn.tree.records import NODE, Scratch, Training
from satsuma.core.learn.tree.structure import Tree, copy_of

# With fewer rows, a tree is mostly Python, which threads only slow.
_ROWS_WORTH_THREADS = 400


class Recipe(NamedTuple):
    trees: int
    tried: int
    bootstrap: bool
    balance: bool
    seed: int


class ForestKernel:
    """Its entry points, each called once on nothing to make it ready."""

    def __init__(self) -> None:
        from satsuma.core.learn.forest import kernel  # Numba is slow to import

        self.fill_bins, self.grow, self.add_votes = kernel.fill_bins, kernel.grow, kernel.add_votes
        data, binned, ints = Training.empty(), Binned.allocate(0, 0, 0), np.zeros(0, np.int32)
        self.fill_bins(data.entries, 0, 0, binned)
        memory = Scratch.allocate(0, 0), Bench.allocate(0, 0, 0)
        self.grow(np.zeros(1, NODE), data, binned, *memory, np.ones(1, np.uint8))
        self.add_votes(data.matrix, ints, ints, data.matrix)


FOREST_KERNEL = Loader(ForestKernel, "forest")


def grow_forest(table: Table, data: Training, recipe: Recipe) -> list[Tree]:
    job, kernel, (features, rows) = current_job(), FOREST_KERNEL.load(), data.entries.shape
    threads = (
        min(thread_count(), recipe.trees) if rows * recipe.tried > 2 * _ROWS_WORTH_THREADS else 1
    )
    binned, groups = Binned.allocate(features, rows, recipe.tried), _groups(table, recipe.balance)
    shares = [(features * at // threads, features * (at + 1) // threads) for at in range(threads)]
    in_threads(lambda share: kernel.fill_bins(data.entries, *share, binned), shares)
    data = data._replace(pivot_share=1.0)  # one good split is enough among many trees
    numbers, grown = count(), dict[int, Tree]()

    def grow_some(_: object) -> None:
        nodes, scratch = np.empty(2 * rows - 1, NODE), scratch_for(table)
        bench = Bench.allocate(rows, len(scratch.totals), features)
        while (number := next(numbers)) < recipe.trees:
            # A tree's draws depend on its number alone, so not on the thread that grows it.
            random = np.random.default_rng([recipe.seed, number])
            drawn = data._replace(copies=_bootstrap(groups, random)) if recipe.bootstrap else data
            bench.random[0] = random.integers(1, 2**63)
            size = kernel.grow(nodes, drawn, binned, scratch, bench, job.flag)
            job.check()
            grown[number] = as_tree(
                copy_of(nodes[:size]), bench.rows[:rows].astype(np.int32), table, data
            )
            job.report(len(grown) / recipe.trees)

    in_threads(grow_some, shares)
    return [grown[number] for number in range(recipe.trees)]


def _groups(table: Table, balance: bool) -> list[Ints]:
    """Those rows that each get an equal share of a bootstrap."""
    target = table.require_target()
    if not (balance and target.is_categorical):
        return [np.arange(len(table))]
    labels = table[target.name]
    order = np.argsort(labels, kind="stable")
    return list(np.split(order, np.flatnonzero(np.diff(labels[order])) + 1))


def _bootstrap(groups: list[Ints], random: np.random.Generator) -> Ints:
    """How often each row is drawn."""
    rows = sum(map(len, groups))
    draws = [
        group.take(random.integers(0, len(group), (rows + at) // len(groups)))
        for at, group in enumerate(groups)
    ]
    return np.bincount(np.concatenate(draws), minlength=rows).astype(np.uint32)
