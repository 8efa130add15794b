"""A tree together with the rows that it was grown on."""

import heapq
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints, Mask, spans
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.impurity import impurity
from satsuma.core.data.table import Table
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Model
from satsuma.core.learn.tree.rules import Turn, describe_rules, turns_of
from satsuma.core.learn.tree.structure import Tree
from satsuma.core.memory import check_room


class TreeModel(Model):
    title = "Tree"

    def __init__(self, data: Table, tree: Tree, criterion: str) -> None:
        super().__init__(data)
        self.tree = tree
        self.criterion = criterion if self.classes else "variance"

    def __repr__(self) -> str:
        return f"<TreeModel: {len(self.tree)} nodes, depth {self.tree.depth}>"

    @property
    def nodes(self) -> int:
        return len(self.tree)

    @property
    def leaves(self) -> int:
        return self.tree.leaves

    @property
    def depth(self) -> int:
        return self.tree.depth

    def _summarise(self) -> dict[str, Any]:
        return {"nodes": self.nodes, "leaves": self.leaves, "depth": self.depth}

    def rules(self) -> str:
        """One line for each leaf: IF its conditions THEN its prediction."""
        return describe_rules(self.tree, self.target)

    def decide(self, table: Table) -> Array:
        # A leaf knows its majority, which spares a matrix of rows by classes.
        values = self.tree.nodes["value"][self.tree.leaves_of(prepared_like(table, self.data))]
        return values.astype(np.intp) if self.classes else values

    def estimate_prepared(self, table: Table) -> Floats:
        leaves = self.tree.leaves_of(table)
        if not self.classes:
            return np.asarray(self.tree.nodes["value"][leaves])
        is_reached = np.bincount(leaves, minlength=len(self.tree)) > 0
        counts = self.class_counts(np.flatnonzero(is_reached))
        shares = counts / counts.sum(axis=1, keepdims=True)
        return np.asarray(shares.take((np.cumsum(is_reached) - 1)[leaves], axis=0))

    def class_counts(self, nodes: Ints) -> Ints:
        """Those nodes by classes. Not stored, since nodes × classes can be huge."""
        if self.tree.mixed_counts is not None:
            return self._saved_counts(nodes, self.tree.mixed_counts)
        sizes, classes = self.tree.nodes["size"][nodes], len(self.classes)
        labels = self._targets_in_tree_order[spans(self.tree.nodes["start"][nodes], sizes)]
        cells = np.repeat(np.arange(len(nodes)) * classes, sizes) + labels
        return np.bincount(cells, minlength=len(nodes) * classes).reshape(-1, classes)

    def mixed_counts(self) -> Ints:
        return self.class_counts(self.tree.mixed_leaves) if self.classes else np.zeros((0, 1), int)

    def _saved_counts(self, leaves: Ints, of_mixed: Ints) -> Ints:
        own, counts = self.tree.nodes[leaves], np.zeros((len(leaves), len(self.classes)), int)
        counts[np.arange(len(leaves)), own["value"].astype(np.intp)] = own["size"]
        is_mixed = own["loss"] > 0
        counts[is_mixed] = of_mixed[self.tree.mixed_leaves.searchsorted(leaves[is_mixed])]
        return counts

    def impurity(self, node: int) -> float:
        if self.classes:
            return float(impurity(self.class_counts(np.array([node]))[0], self.criterion))
        return float(self.tree.nodes["loss"][node] / self.tree.nodes["size"][node])

    @cached_property
    def gains(self) -> Floats:
        """How much each node's split lowers the impurity, times its rows. 0 for a leaf."""
        nodes = self.tree.nodes
        impure = nodes["loss"]
        if self.classes:
            check_room(len(nodes), len(self.classes), "classes")
            leaves = np.flatnonzero(self.tree.is_leaf)
            before = np.cumsum(np.pad(self.class_counts(leaves), ((1, 0), (0, 0))), axis=0)
            ends = nodes["start"], nodes["start"] + nodes["size"]
            first, last = np.searchsorted(nodes["start"][leaves], ends)
            impure = impurity(before[last] - before[first], self.criterion) * nodes["size"]
        after = np.bincount(nodes["parent"][1:], impure[1:], len(nodes))
        return np.where(self.tree.is_leaf, 0, np.maximum(impure - after, 0))

    def importances(self) -> dict[str, float]:
        """Each feature's share of all that the splits gain."""
        splits, features = ~self.tree.is_leaf, self.tree.features
        sums = np.bincount(self.tree.nodes["feature"][splits], self.gains[splits], len(features))
        shares = zip(features, (sums / (sums.sum() or 1)).tolist(), strict=True)
        return {f.name: 0.0 for f in self.data.features} | {f.name: share for f, share in shares}

    def nodes_at(self, paths: Iterable[Sequence[int]]) -> list[int]:
        """Each path is the child numbers from the root. One that leads nowhere is left out."""
        return [node for path in paths if (node := self.tree.node_at(path)) is not None]

    def rows_at(self, paths: Iterable[Sequence[int]]) -> Mask:
        """Which rows of `data` are in those nodes."""
        rows = np.zeros(len(self.data), bool)
        for node in self.nodes_at(paths):
            rows[self.tree.rows_of(node)] = True
        return rows

    def turns_of(self, row: Table) -> list[Turn]:
        return turns_of(self.tree, prepared_like(row, self.data))

    def path_of(self, row: Table) -> list[str]:
        """The tests that a table's first row passes on its way down."""
        return [f"{turn.feature} {turn.test}" for turn in self.turns_of(row)]

    @reused
    def grown_to(self, splits: int) -> "TreeModel":
        """With only so many splits, in their order of growth."""
        is_leaf = ~np.isin(np.arange(self.nodes), self.order_of_growth()[:splits])
        return TreeModel(self.data, self.tree.cut_back(is_leaf), self.criterion)

    @reused
    def order_of_growth(self) -> list[int]:
        """The nodes that split, always the one that gains most among those that could next."""
        gains, is_leaf, order = self.gains.tolist(), self.tree.is_leaf, []
        frontier = [] if is_leaf[0] else [(0.0, 0)]
        while frontier:
            order.append(heapq.heappop(frontier)[1])
            for child in self.tree.children(order[-1]):
                if not is_leaf[child]:
                    heapq.heappush(frontier, (-gains[child], child))
        return order

    @cached_property
    def _targets_in_tree_order(self) -> Array:
        return self.data[self.target.name][self.tree.rows]
