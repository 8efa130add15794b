"""Trees as a model file holds them: their nodes, and none of their rows."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column
from satsuma.core.learn.stored import Stored, StoredFloats, StoredInts
from satsuma.core.learn.tree.records import NODE, NONE
from satsuma.core.learn.tree.structure import Tree


class StoredTrees(Stored):
    """One tree after another. The fields from `parent` to `loss` are those of NODE."""

    lengths: StoredInts
    parent: StoredInts
    branch: StoredInts
    depth: StoredInts
    start: StoredInts
    size: StoredInts
    feature: StoredInts
    branches: StoredInts
    missing_branch: StoredInts
    largest_branch: StoredInts
    routes: StoredInts
    threshold: StoredFloats
    value: StoredFloats
    loss: StoredFloats
    route_codes: StoredInts
    """For each node in turn, its `routes` categories, rising."""
    route_branches: StoredInts
    mixed_counts: StoredInts
    """The leaves that have several classes, by classes."""

    @classmethod
    def of(cls, trees: Sequence[Tree], mixed_counts: Sequence[Array]) -> Self:
        return cls.of_nodes(
            [len(tree) for tree in trees],
            np.concatenate([tree.nodes for tree in trees]),
            route_codes=np.concatenate([tree.route_keys for tree in trees]) & (2**32 - 1),
            route_branches=np.concatenate([tree.route_branches for tree in trees]),
            mixed_counts=np.concatenate(mixed_counts),
        )

    @classmethod
    def of_nodes(cls, lengths: Sequence[int], nodes: Array, **others: Array) -> Self:
        none = np.zeros(0, int)
        blank = {"route_codes": none, "route_branches": none, "mixed_counts": none[:, None]}
        fields = {name: nodes[name] for name in NODE.names or ()}
        return cls.model_validate({"lengths": np.array(lengths), **fields, **blank, **others})

    def unpack(self, features: tuple[Column, ...], classes: int = 0) -> list[Tree]:
        """The kernels trust every index, so a file that lies must not get past here."""
        count = len(self.parent)
        _need(len(self.lengths) > 0, self.lengths > 0, self.lengths <= count)
        _need(self.lengths.sum() == count, self.lengths.ndim == 1)
        nodes = np.empty(count, NODE)
        for name in NODE.names or ():
            _need(getattr(self, name).shape == (count,))
            nodes[name] = getattr(self, name)
        firsts = np.cumsum(self.lengths) - self.lengths
        first_of_node = np.repeat(firsts, self.lengths)
        place = np.arange(count) - first_of_node
        _check_shape(nodes, place, first_of_node, len(features))
        keys, is_mixed = self._route_keys(nodes, place), self._mixed_leaves(nodes, classes)

        def by_tree(items: Array, in_each_node: Array) -> list[Array]:
            return np.split(items, np.cumsum(in_each_node)[firsts[1:] - 1])

        parts = zip(
            np.split(nodes, firsts[1:]),
            by_tree(keys, nodes["routes"]),
            by_tree(self.route_branches.copy(), nodes["routes"]),
            by_tree(self.mixed_counts, is_mixed),
            strict=True,
        )
        no_rows = np.zeros(0, np.int32)
        return [Tree(own, no_rows, features, *rest) for own, *rest in parts]

    def _route_keys(self, nodes: Array, place: Array) -> Array:
        routes, codes, branches = nodes["routes"], self.route_codes, self.route_branches
        _need(routes >= 0, codes.shape == branches.shape == (routes.sum(),))
        _need(codes >= 0, codes < 2**31, branches >= 0)
        _need(branches < np.repeat(nodes["branches"], routes))
        return np.asarray(np.repeat(place, routes) << 32 | codes)

    def _mixed_leaves(self, nodes: Array, classes: int) -> Array:
        _need(np.isfinite(nodes["value"]), nodes["size"] > 0)
        if not classes:
            return np.zeros(len(nodes), bool)
        is_mixed, counts = (nodes["branches"] == 0) & (nodes["loss"] > 0), self.mixed_counts
        _need(nodes["value"] >= 0, nodes["value"] < classes)
        _need(counts.shape == (is_mixed.sum(), classes))
        _need(counts >= 0, counts.sum(axis=1) == nodes["size"][is_mixed])
        return np.asarray(is_mixed)


def _check_shape(nodes: Array, place: Array, first_of_node: Array, features: int) -> None:
    """Each node follows its parent, and each branch of each split has exactly one."""
    branches, is_child = nodes["branches"], place > 0
    parent, branch = nodes["parent"][is_child], nodes["branch"][is_child]
    _need(parent >= 0, parent < place[is_child], branch >= 0, branches != 1)
    parent = parent + first_of_node[is_child]
    _need(np.bincount(parent, minlength=len(nodes)) == branches, branch < branches[parent])
    _need(np.bincount((np.cumsum(branches) - branches)[parent] + branch) == 1)
    split = {name: nodes[name][branches > 0] for name in NODE.names or ()}
    for name, lowest, limit in (
        ("feature", 0, features),
        ("largest_branch", 0, split["branches"]),
        ("missing_branch", NONE, split["branches"]),
    ):
        _need(split[name] >= lowest, split[name] < limit)


def _need(*conditions: object) -> None:
    if not all(np.all(np.asarray(one)) for one in conditions):
        raise ValueError("its trees do not hold together")
