"""The compiled walk of rows down a grown tree, and the routes that categories take in it."""

from typing import Any

import numpy as np
from numpy import uint64

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.learn.tree.compiling import entry_point, helper, signed
from satsuma.core.learn.tree.records import NONE

BUILT_ON = "f0089850"  # see compiling.py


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
def chart(
    nodes: Array, is_categorical: Array, steps: Array, first_child: Ints, children: Ints
) -> None:
    """Fill in what `descend` needs. `children` has all nodes but the root, grouped by parent."""
    count = 0
    for at in range(len(nodes)):
        node, step = nodes[at], steps[at]
        first_child[at], step["second"], step["feature"] = count, 0, 0
        count += node["branches"]
        if node["branches"]:
            step["feature"] = node["feature"]
            step["threshold"] = np.nan if is_categorical[node["feature"]] else node["threshold"]
        if at:
            children[first_child[node["parent"]] + node["branch"]] = at
            if node["branch"] == 1:
                steps[node["parent"]]["second"] = at


@helper
def _unusual_branch(
    node: Any, at: int, value: float, is_code: bool, keys: Ints, branches: Ints
) -> int:
    """For a missing value, a category or an infinity."""
    branch = node["largest_branch"]
    if value != value:
        branch = branch if node["missing_branch"] == NONE else node["missing_branch"]
    elif not is_code or (value >= 0 and node["routes"] == 0):
        branch = 1 if value > node["threshold"] else 0
    elif value >= 0:
        route = _search(keys, at << 32 | signed(value))
        branch = branch if route == NONE else branches[route]
    return branch  # type: ignore[no-any-return]


@entry_point
def descend(
    nodes: Array,
    steps: Array,
    first_child: Ints,
    children: Ints,
    route_keys: Ints,
    route_branches: Ints,
    matrix: Floats,
    moving: Ints,
    leaves: Ints,
) -> None:
    """Find the leaf of each row of `matrix`, where a new category is negative.

    As many rows as `moving` holds take one step in turn, so that the processor need not wait for
    each one's memory.
    """
    for first in range(0, len(leaves), len(moving)):
        count = min(len(moving), len(leaves) - first)
        for i in range(count):
            moving[i], leaves[first + i] = first + i, 0
        while count and steps[0]["second"]:
            still_moving = uint64(0)
            for i in range(count):
                this = uint64(moving[uint64(i)])
                at = uint64(leaves[this])
                step = steps[at]
                excess = matrix[step["feature"], this] - step["threshold"]
                if excess == excess:
                    at += uint64(1) + uint64(excess > 0) * (step["second"] - at - uint64(1))
                else:
                    value, is_code = matrix[step["feature"], this], np.isnan(step["threshold"])
                    branch = _unusual_branch(
                        nodes[at], signed(at), value, is_code, route_keys, route_branches
                    )
                    at = uint64(children[first_child[at] + branch])
                leaves[this], moving[still_moving] = at, this
                still_moving += uint64(steps[at]["second"] != 0)
            count = signed(still_moving)
