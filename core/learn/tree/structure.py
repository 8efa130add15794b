"""A grown tree, as flat arrays in which every node comes before its descendants."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints, Mask
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import encode
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads
from satsuma.core.learn.tree.loading import load_kernel
from satsuma.core.learn.tree.records import NONE, STEP

_CELLS_PER_BATCH = 200_000
_ROWS_IN_STEP = 256
_FEWEST_IN_A_BATCH = 2_000


@dataclass(frozen=True, eq=False)
class Tree:
    nodes: Array
    """Records of dtype NODE; the root is the first."""
    rows: Ints
    """The training rows, ordered so that each node's are one range."""
    features: tuple[Column, ...]
    route_keys: Ints
    """node << 32 | code of each category that a split saw, sorted."""
    route_branches: Ints
    mixed_counts: Ints | None = None
    """A tree from a file has no rows, but the class counts of its `mixed_leaves`."""

    def __len__(self) -> int:
        return len(self.nodes)

    @cached_property
    def is_leaf(self) -> Mask:
        return np.asarray(self.nodes["branches"] == 0)

    @property
    def mixed_leaves(self) -> Ints:
        """In a tree of classes, those with more than one."""
        return np.flatnonzero(self.is_leaf & (self.nodes["loss"] > 0))

    @property
    def leaves(self) -> int:
        return int(self.is_leaf.sum())

    @property
    def depth(self) -> int:
        return int(self.nodes["depth"].max())

    @cached_property
    def _chart(self) -> tuple[Array, Ints, Ints]:
        """The steps; where each node's children start; all but the root, grouped by parent."""
        steps, (first, children) = np.empty(len(self), STEP), np.empty((2, len(self)), np.int32)
        is_categorical = np.array([feature.is_categorical for feature in self.features], bool)
        load_kernel().chart(self.nodes, is_categorical, steps, first, children)
        return steps, first, children

    def children(self, node: int) -> list[int]:
        _, first, children = self._chart
        found: list[int] = children[first[node] :][: self.nodes["branches"][node]].tolist()
        return found

    def rows_of(self, node: int) -> Ints:
        return self.rows[self.nodes["start"][node] :][: self.nodes["size"][node]]

    def lineage(self, node: int) -> list[int]:
        """The nodes on the way from the root, which is left out, down to this one."""
        line = []
        while node:
            line.append(node)
            node = int(self.nodes["parent"][node])
        return line[::-1]

    def path_to(self, node: int) -> list[int]:
        return [int(self.nodes["branch"][step]) for step in self.lineage(node)]

    def node_at(self, path: Sequence[int]) -> int | None:
        node = 0
        _, first, children = self._chart
        for branch in path:
            if branch >= self.nodes["branches"][node]:
                return None
            node = int(children[first[node] + branch])
        return node

    def categories_into(self, node: int) -> Ints:
        """The codes that its parent's split of categories sends to this node."""
        parent = int(self.nodes["parent"][node])
        span = slice(*np.searchsorted(self.route_keys, [parent << 32, (parent + 1) << 32]))
        keys = self.route_keys[span][self.route_branches[span] == self.nodes["branch"][node]]
        return np.asarray(keys - (parent << 32))

    def leaves_of(self, table: Table) -> Ints:
        """The leaf that each row reaches."""
        load_kernel()  # on this thread, whose job can say why it waits
        return in_batches(table, self.features, self.leaves_in)

    def leaves_in(self, matrix: Floats) -> Ints:
        """The same for encoded rows."""
        moving, leaves = np.empty(_ROWS_IN_STEP, np.int32), np.empty(matrix.shape[1], np.int32)
        routes = self.route_keys, self.route_branches
        load_kernel().descend(self.nodes, *self._chart, *routes, matrix, moving, leaves)
        return leaves

    def below(self, tops: Mask) -> Mask:
        """Which nodes descend from one of `tops`."""
        # Starts never fall along the array, so a subtree ends at the first start past its rows.
        starts, tops_at = self.nodes["start"], np.flatnonzero(tops)
        ends = np.searchsorted(starts, starts[tops_at] + self.nodes["size"][tops_at])
        opened = np.bincount(tops_at + 1, minlength=len(self) + 1)
        return np.cumsum(opened - np.bincount(ends, minlength=len(self) + 1))[:-1] > 0

    def cut_back(self, new_leaves: Mask) -> "Tree":
        """The tree without anything below those nodes."""
        kept = ~self.below(new_leaves)
        nodes = copy_of(self.nodes)
        for field, blank in (("branches", 0), ("routes", 0), ("feature", NONE)):
            nodes[field][new_leaves] = blank
        new_number = np.cumsum(kept) - 1
        nodes["parent"] = new_number[nodes["parent"]]
        owner = self.route_keys >> 32
        keys = self.route_keys - (owner << 32) + (new_number[owner] << 32)
        routed = (kept & ~new_leaves)[owner]
        routes = keys[routed], self.route_branches[routed]
        return Tree(nodes[kept], self.rows, self.features, *routes).with_used_features()

    def with_used_features(self) -> "Tree":
        """Knowing only those that it splits on, so that test data need no others."""
        feature, splits = self.nodes["feature"], ~self.is_leaf
        used = np.bincount(feature[splits]).nonzero()[0]
        if len(used) == len(self.features):
            return self
        nodes = copy_of(self.nodes)
        nodes["feature"][splits] = used.searchsorted(feature[splits])
        return replace(self, nodes=nodes, features=tuple(self.features[at] for at in used.tolist()))


def in_batches(table: Table, features: Sequence[Column], work: Callable[[Floats], Array]) -> Array:
    """Do the work on encoded rows, in batches that fit in a processor's cache."""
    job, step = current_job(), max(_CELLS_PER_BATCH // (len(features) + 1), _FEWEST_IN_A_BATCH)
    if len(table) <= step:
        return work(encode(table, features))
    step = -(-len(table) // (-(-len(table) // (2 * step)) * 2))  # an even number, to share out

    def do(start: int) -> Array:
        job.check()
        return work(encode(table.take(slice(start, start + step)), features))

    return np.concatenate(in_threads(do, range(0, len(table), step)))


def copy_of(nodes: Array) -> Array:
    """As plain words, which NumPy copies several times as fast as records."""
    return nodes.view(np.int64).copy().view(nodes.dtype)
