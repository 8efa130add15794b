"""The compiled walk of rows down a grown tree, and the routes that categories take in it."""

import numpy as np
from numpy import uint32, uint64

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.learn.tree.compiling import entry_point, helper
from satsuma.core.learn.tree.records import NONE


@entry_point
def collect_routes(
    nodes: Array, rows: Ints, matrix: Floats, last_seen_in: Ints, keys: Ints, branches: Ints
) -> None:
    """List the branch of each category at each split of categories, by node << 32 | code."""
    count = 0
    for child in range(1, len(nodes)):
        node, parent = nodes[child], nodes[nodes[child]["parent"]]
        if parent["routes"] == 0:
            continue
        for row in rows[node["start"] : node["start"] + node["size"]]:
            code = matrix[parent["feature"], row]
            if code == code and last_seen_in[int(code)] != child:
                last_seen_in[int(code)] = child
                keys[count], branches[count] = node["parent"] << 32 | int(code), node["branch"]
                count += 1


@helper
def _search(keys: Ints, key: int) -> int:
    low, high = 0, len(keys) - 1
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if keys[middle] < key else (low, middle)
    return low if keys[low] == key else NONE


@entry_point
def descend(
    nodes: Array,
    first_child: Ints,
    children: Ints,
    route_keys: Ints,
    route_branches: Ints,
    is_categorical: Array,
    matrix: Floats,
    moving: Ints,
    leaves: Ints,
) -> None:
    """Find the leaf of each row of `matrix`, where a new category is negative.

    All rows take one step in turn, so that the processor need not wait for each one's memory.
    """
    count = len(leaves) if nodes[0]["branches"] else 0
    for row in range(len(leaves)):
        moving[row], leaves[row] = row, 0
    while count:
        still_moving = uint64(0)
        for i in range(count):
            this = uint64(moving[uint64(i)])
            at = leaves[this]
            node = nodes[uint64(at)]
            value = matrix[uint32(node["feature"]), this]
            branch = 1 if value > node["threshold"] else 0
            if value != value:
                has_learnt = node["missing_branch"] != NONE
                branch = node["missing_branch"] if has_learnt else node["largest_branch"]
            elif is_categorical[uint32(node["feature"])]:
                if value < 0:
                    branch = node["largest_branch"]
                elif node["routes"]:
                    route = _search(route_keys, at << 32 | int(value))
                    branch = node["largest_branch"] if route == NONE else route_branches[route]
            at = children[uint64(first_child[uint64(at)] + branch)]
            leaves[this], moving[still_moving] = at, this
            still_moving += uint64(nodes[uint64(at)]["branches"] != 0)
        count = int(np.int64(still_moving))
