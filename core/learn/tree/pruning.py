"""Cost-complexity pruning, with the price of a leaf chosen by cross-validation."""

import heapq
from collections.abc import Callable

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.splits import Splitter
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job
from satsuma.core.learn.tree.structure import Tree

FOLDS = 10


def collapse_prices(tree: Tree) -> Floats:
    """For each node, the price of a leaf (in loss per row) from which it has no children."""
    parents, losses = tree.nodes["parent"].tolist(), tree.nodes["loss"].tolist()
    branches = tree.nodes["branches"].tolist()
    prices, loss_below = [0.0] * len(tree), [0.0] * len(tree)
    # For each subtree, a heap of its collapses: (-price, loss added, leaves removed).
    collapses: list[list[tuple[float, float, int]]] = [[] for _ in parents]
    for node in reversed(range(len(tree))):
        heap, parent = collapses[node], parents[node]
        if branches[node]:
            added, removed = max(losses[node] - loss_below[node], 0.0), branches[node] - 1
            while heap and -heap[0][0] >= added / removed:
                _, more_loss, more_leaves = heapq.heappop(heap)
                added, removed = added + more_loss, removed + more_leaves
            prices[node] = added / removed
            heapq.heappush(heap, (-prices[node], added, removed))
        if node:
            loss_below[parent] += losses[node]
            small, collapses[parent] = sorted((heap, collapses[parent]), key=len)
            for collapse in small:
                heapq.heappush(collapses[parent], collapse)
    for node in range(1, len(tree)):
        prices[node] = min(prices[node], prices[parents[node]])
    return np.asarray(np.array(prices) / len(tree.rows))


def grow_and_prune(table: Table, grow: Callable[[Table], Tree]) -> Tree:
    """The smallest pruning whose held-out loss is within one standard error of the best."""
    job, splitter = current_job(), Splitter(table)
    folds = min(FOLDS, splitter.identities)
    with job.part(0, folds + 1):
        tree = grow(table)
    if len(tree) == 1 or folds < 2:
        return tree
    prices = collapse_prices(tree)
    steps = np.unique(prices)
    # Each pruning is tried at the geometric middle of the prices at which it is the best.
    trials = np.append(np.sqrt(steps[:-1] * steps[1:]), np.finfo(float).max)
    sums = np.zeros((2, len(trials)))
    for fold, (train, test) in enumerate(splitter.cross_validation(folds), start=1):
        with job.part(fold, folds + 1):
            sums += _held_out_loss(grow(table.take(train)), table.take(test), trials)
    mean, mean_square = sums / len(table)
    best = mean.argmin()
    standard_error = np.sqrt(max(mean_square[best] - mean[best] ** 2, 0) / len(table))
    chosen = np.flatnonzero(mean <= mean[best] + standard_error)[-1]
    return tree.cut_back(prices <= steps[chosen])


def _held_out_loss(tree: Tree, test: Table, trials: Floats) -> Floats:
    """The sum of the rows' losses, and of their squares, for the tree pruned at each price."""
    target, parents = test.require_target(), tree.nodes["parent"]
    prices = collapse_prices(tree)
    # A node is a leaf from its own price up to its parent's.
    first_trial = np.searchsorted(trials, prices)
    last_trial = first_trial[parents]
    last_trial[0] = len(trials)
    changes = np.zeros((2, len(trials) + 1))
    at, actual = tree.leaves_of(test), test[target.name]
    while len(at):
        error = tree.nodes["value"][at] - actual
        loss = (error != 0).astype(float) if target.is_categorical else error**2
        for change, amount in zip(changes, (loss, loss**2), strict=True):
            np.add.at(change, first_trial[at], amount)
            np.subtract.at(change, last_trial[at], amount)
        at, actual = parents[at[at > 0]], actual[at > 0]
    return np.cumsum(changes, axis=1)[:, :-1]
