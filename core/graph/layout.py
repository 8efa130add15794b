"""Placing nodes in columns, so that data flows from left to right."""

from statistics import fmean

from satsuma.core.graph.cycles import upstream_last
from satsuma.core.graph.workflow import Point, Workflow

COLUMN = 220
ROW = 120
# A link that skips columns keeps a lane free in this many of them.
_LONGEST_LANE = 6


def arrange(workflow: Workflow) -> dict[str, Point]:
    """A position for every node. Parts that are not linked go below one another."""
    children = {
        node: [link.target for link in workflow.links_out_of(node)] for node in workflow.nodes
    }
    order = upstream_last(children)[::-1]
    column = dict.fromkeys(order, 0)
    for node in order:
        for child in children[node]:
            column[child] = min(max(column[child], column[node] + 1), len(order))
    for node in order:  # a node with no inputs stands right before its first use
        if children[node] and not workflow.links_into(node):
            column[node] = min(column[child] for child in children[node]) - 1

    positions: dict[str, Point] = {}
    top = 0.0
    for part in _linked_parts(workflow):
        rows = _rows(workflow, part, column)
        shift = top - min(rows.values())
        positions |= {n: (column[n] * COLUMN, round((rows[n] + shift) * ROW)) for n in part}
        top = max(rows.values()) + shift + 1
    return positions


def _linked_parts(workflow: Workflow) -> list[list[str]]:
    part_of = {node: [node] for node in workflow.nodes}
    for link in workflow.links:
        small, large = sorted((part_of[link.source], part_of[link.target]), key=len)
        if small is not large:
            large += small
            part_of |= dict.fromkeys(small, large)
    parts: dict[int, list[str]] = {}
    for node in workflow.nodes:
        parts.setdefault(id(part_of[node]), []).append(node)
    return list(parts.values())


def _rows(workflow: Workflow, part: list[str], column: dict[str, int]) -> dict[str, float]:
    """Put each node level with its inputs, as nearly as the others in its column allow."""
    # A lane is a stand-in node, named by its link's source and its column.
    columns: dict[int, dict[object, list[object]]] = {}
    for node in part:
        inputs: list[object] = []
        for link in workflow.links_into(node):
            previous: object = link.source
            for skipped in range(column[link.source] + 1, column[node])[:_LONGEST_LANE]:
                lane = (link.source, skipped)
                columns.setdefault(skipped, {})[lane] = [previous]
                previous = lane
            inputs.append(previous)
        columns.setdefault(column[node], {})[node] = inputs
    row: dict[object, float] = {}
    for _, members in sorted(columns.items()):
        levels = {item: [row[i] for i in inputs if i in row] for item, inputs in members.items()}
        wanted = {item: fmean(rows) for item, rows in levels.items() if rows}
        bottom = max(wanted.values(), default=0)
        wanted |= {item: bottom for item in members if item not in wanted}
        placed, floor = {}, float("-inf")
        # Of a lane and a node that want one row, the lane goes above: data is a first input.
        for item in sorted(wanted, key=lambda one: (wanted[one], isinstance(one, str))):
            placed[item] = max(wanted[item], floor)
            floor = placed[item] + 1
        sag = fmean(placed[item] - wanted[item] for item in placed)
        row |= {item: level - sag for item, level in placed.items()}
    return {node: row[node] for node in part}
