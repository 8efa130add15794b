"""A tree together with the rows that it was grown on."""

from functools import cached_property

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints, spans
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.impurity import impurity
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Model
from satsuma.core.learn.tree.rules import describe_rules
from satsuma.core.learn.tree.structure import Tree


class TreeModel(Model):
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

    def rules(self) -> str:
        """One line for each leaf: IF its conditions THEN its prediction."""
        return describe_rules(self.tree, self.target)

    def predict(self, table: Table) -> Array:
        # A leaf knows its majority, which spares a matrix of rows by classes.
        values = self.tree.nodes["value"][self.tree.leaves_of(prepared_like(table, self.data))]
        return self.target.names(values.astype(np.intp)) if self.classes else values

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
        sizes, classes = self.tree.nodes["size"][nodes], len(self.classes)
        labels = self._targets_in_tree_order[spans(self.tree.nodes["start"][nodes], sizes)]
        cells = np.repeat(np.arange(len(nodes)) * classes, sizes) + labels
        return np.bincount(cells, minlength=len(nodes) * classes).reshape(-1, classes)

    def impurity(self, node: int) -> float:
        if self.classes:
            return float(impurity(self.class_counts(np.array([node]))[0], self.criterion))
        return float(self.tree.nodes["loss"][node] / self.tree.nodes["size"][node])

    @cached_property
    def _targets_in_tree_order(self) -> Array:
        return self.data[self.target.name][self.tree.rows]
