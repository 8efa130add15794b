"""The tops of one deep tree, which are the trees that a lower limit on depth would have grown."""

from collections.abc import Iterator, Sequence

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.table import Table
from satsuma.core.learn.base import Model
from satsuma.core.learn.tree.model import TreeModel


class _Top(Model):
    """Rows walk down the deep tree once, and all its tops share the leaves that they reach."""

    def __init__(
        self, deep: TreeModel, depth: float, walked: dict[int, tuple[Table, Ints]]
    ) -> None:
        super().__init__(deep.data)
        self._deep, self._walked = deep, walked
        self._is_end = deep.tree.nodes["depth"] >= depth
        # Every node follows its ancestors, so the last one above the cut is its own.
        is_kept = deep.tree.nodes["depth"] <= depth
        ends = np.maximum.accumulate(np.arange(len(is_kept)) * is_kept)
        self._answers = (
            deep.tree.nodes["value"].take(ends).astype(np.intp if self.classes else float)
        )

    def decide(self, table: Table) -> Array:
        if id(table) not in self._walked:
            leaves = self._deep.tree.leaves_of(prepared_like(table, self.data))
            self._walked[id(table)] = table, leaves
        return self._answers.take(self._walked[id(table)][1])

    def estimate_prepared(self, table: Table) -> Floats:
        top = TreeModel(self.data, self._deep.tree.cut_back(self._is_end), self._deep.criterion)
        return top.estimate_prepared(table)


def tops_of(deep: TreeModel, depths: Sequence[float]) -> Iterator[Model]:
    walked: dict[int, tuple[Table, Ints]] = {}
    return (_Top(deep, depth, walked) for depth in depths)
