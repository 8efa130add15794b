"""The compiled walk of rows down a grown tree, and the routes that categories take in it."""

from typing import Any

import numpy as np
from numpy import uint32, uint64

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.learn.tree.compiling import entry_point, helper, signed
from satsuma.core.learn.tree.records import NONE

BUILT_ON = "82094436"  # see compiling.py
STEPS_BETWEEN_SWEEPS = 5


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
        first_child[at], step["feature"], step["threshold"] = count, 0, 0.0
        step["onward"][0], step["onward"][1] = at, at
        count += node["branches"]
        if node["branches"]:
            step["feature"] = node["feature"]
            step["threshold"] = np.nan if is_categorical[node["feature"]] else node["threshold"]
        if at:
            children[first_child[node["parent"]] + node["branch"]] = at
            steps[node["parent"]]["onward"][min(node["branch"], 1)] = at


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
    each one's memory. A leaf leads to itself, and arrivals are swept out now and then.
    """
    for first in range(0, len(leaves), len(moving)):
        count = min(len(moving), len(leaves) - first)
        for i in range(count):
            moving[i], leaves[first + i] = first + i, 0
        while count and nodes[0]["branches"]:
            for _ in range(STEPS_BETWEEN_SWEEPS):
                for i in range(count):
                    this = uint32(moving[uint64(i)])
                    at = uint64(leaves[this])
                    step = steps[at]
                    value = matrix[step["feature"], this]
                    excess = value - step["threshold"]
                    if excess == excess:
                        leaves[this] = step["onward"][uint64(excess > 0)]  # with no jump to foresee
                    elif step["onward"][0] != at:
                        is_code, keys = np.isnan(step["threshold"]), route_keys
                        branch = _unusual_branch(
                            nodes[at], signed(at), value, is_code, keys, route_branches
                        )
                        leaves[this] = children[first_child[at] + branch]
            still_moving = uint64(0)
            for i in range(count):
                moving[still_moving] = this = uint32(moving[uint64(i)])
                still_moving += uint64(steps[uint32(leaves[this])]["onward"][0] != leaves[this])
            count = signed(still_moving)
