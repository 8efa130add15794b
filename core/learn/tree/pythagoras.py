"""A tree as squares that stand on each other, each with the area of its rows."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats, Ints
from satsuma.core.learn.tree.structure import Tree


class Squares(NamedTuple):
    nodes: Ints
    corners: Floats
    """Squares by four corners by x and y, with y up."""


def squares_of(tree: Tree, most: int, depth: int | None = None) -> Squares:
    """The `most` largest nodes, down to that depth."""
    sizes = tree.nodes["size"]
    shown = np.flatnonzero(tree.nodes["depth"] <= (np.inf if depth is None else depth))
    shown = np.sort(shown[np.argsort(-sizes[shown], kind="stable")[:most]])
    bases, corners = {0: (0j, 1 + 0j)}, []
    for node in shown.tolist():
        left, right = bases[node]
        up = (right - left) * 1j
        corners.append((left, right, right + up, left + up))
        # The children stand on chords of a half circle. For two, that is Pythagoras' theorem.
        children = tree.children(node)
        arcs = [math.asin(math.sqrt(sizes[child] / sizes[node])) for child in children]
        centre, spoke = (left + right) / 2 + up, (left - right) / 2
        for child, arc in zip(children, arcs, strict=True):
            turned = spoke * cmath.exp(-1j * math.pi * arc / sum(arcs))
            bases[child], spoke = (centre + spoke, centre + turned), turned
    return Squares(shown, np.array(corners).view(float).reshape(-1, 4, 2))
