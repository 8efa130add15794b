"""A tidy drawing of a tree: subtrees pushed as close as their outlines allow."""

from dataclasses import dataclass

import numpy as np

from satsuma.core.arrays import Floats, Ints, Mask
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.tree.structure import Tree


@dataclass(frozen=True, eq=False)
class TreeLayout:
    """The nodes on show, level by level and from left to right. A node is one unit wide."""

    nodes: Ints
    x: Floats
    depth: Ints
    parent: Ints
    """A place in these arrays; the root's is its own."""
    room: Floats
    """How wide it could be drawn without touching a neighbour."""
    is_folded: Mask

    @property
    def width(self) -> float:
        return float(self.x.max()) + 0.5

    @property
    def levels(self) -> int:
        return int(self.depth[-1]) + 1


class _Outline:
    """One side of a subtree. Deepest first and with a shared shift, so that joining is cheap."""

    __slots__ = ("levels", "shift")

    def __init__(self) -> None:
        self.levels, self.shift = [0.0], 0.0

    def over(self, behind: "_Outline") -> "_Outline":
        """This side, continued by the one behind it where that is deeper."""
        if len(behind.levels) <= len(self.levels):
            return self
        change = self.shift - behind.shift
        behind.levels[-len(self.levels) :] = [x + change for x in self.levels]
        return behind


@reused
def lay_out(tree: Tree, folded: tuple[int, ...] = (), max_depth: int | None = None) -> TreeLayout:
    closed = tree.nodes["depth"] >= (np.inf if max_depth is None else max_depth)
    closed[list(folded)] = True
    shown = np.flatnonzero(~tree.below(closed))
    parents = np.searchsorted(shown, tree.nodes["parent"][shown])
    x = np.array(_positions(parents.tolist()))
    order = np.lexsort((x, tree.nodes["depth"][shown]))
    nodes, x = shown[order], x[order] - x.min() + 0.5
    depth = tree.nodes["depth"][nodes]
    gaps = np.where(np.diff(depth) == 0, np.diff(x), np.inf)
    room = np.minimum(np.append(gaps, np.inf), np.append(np.inf, gaps))
    parent = np.argsort(order)[parents[order]]
    return TreeLayout(nodes, x, depth, parent, room, (closed & ~tree.is_leaf)[nodes])


def _positions(parents: list[int]) -> list[float]:
    """Reingold and Tilford's method, on nodes that each come before their descendants."""
    job = current_job()
    children: list[list[int]] = [[] for _ in parents]
    for node in range(1, len(parents)):
        children[parents[node]].append(node)
    offsets = [0.0] * len(parents)
    outlines: dict[int, tuple[_Outline, _Outline]] = {}
    for node in reversed(range(len(parents))):
        if not children[node]:
            outlines[node] = _Outline(), _Outline()
            continue
        job.check()
        left, right = outlines.pop(children[node][0])
        for child in children[node][1:]:
            next_left, next_right = outlines.pop(child)
            facing = zip(reversed(right.levels), reversed(next_left.levels), strict=False)
            offset = max(a - b for a, b in facing) + right.shift - next_left.shift + 1
            offsets[child] = offset
            next_left.shift += offset
            next_right.shift += offset
            left, right = left.over(next_left), next_right.over(right)
        middle = offsets[children[node][-1]] / 2
        for child in children[node]:
            offsets[child] -= middle
        for side in (left, right):
            side.shift -= middle
            side.levels.append(-side.shift)
        outlines[node] = left, right
    for node in range(1, len(parents)):
        offsets[node] += offsets[parents[node]]
    return offsets
