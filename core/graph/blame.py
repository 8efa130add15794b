"""Following a badge back to the links that caused it."""

from collections.abc import Callable, Mapping
from typing import Any

from satsuma.core.graph.result import Badge
from satsuma.core.graph.workflow import Workflow


def links_at_fault(
    workflow: Workflow, node: str, badge: Badge, outputs_of: Callable[[str], Mapping[str, Any]]
) -> set[tuple[str, str]]:
    """Upstream from the node, for as long as what flows has a part in it."""
    found, frontier = set(), [node]
    while frontier:
        for link in workflow.links_into(frontier.pop()):
            is_new = link.enabled and link.key not in found
            if is_new and badge.blames(outputs_of(link.source).get(link.output)):
                found.add(link.key)
                frontier.append(link.source)
    return found
