"""Finding cycles, which only a file written by hand can hold."""

from collections.abc import Iterable, Mapping

from satsuma.core.graph.workflow import Link


def nodes_on_cycles(nodes: Iterable[str], links: Iterable[Link]) -> set[str]:
    """Kosaraju's algorithm: walking backwards, in order of finishing, stays inside one cycle."""
    children: dict[str, list[str]] = {node: [] for node in nodes}
    parents: dict[str, list[str]] = {node: [] for node in children}
    for link in links:
        children[link.source].append(link.target)
        parents[link.target].append(link.source)
    cyclic: set[str] = set()
    seen: set[str] = set()
    for start in reversed(upstream_last(children)):
        component = _finish_order(start, parents, seen)
        if len(component) > 1 or start in children[start]:
            cyclic.update(component)
    return cyclic


def upstream_last(children: Mapping[str, list[str]]) -> list[str]:
    """Every node after all that it leads to, as far as cycles allow."""
    seen: set[str] = set()
    return [node for start in children for node in _finish_order(start, children, seen)]


def _finish_order(start: str, onward: Mapping[str, list[str]], seen: set[str]) -> list[str]:
    if start in seen:
        return []
    seen.add(start)
    finished, path = [], [(start, iter(onward[start]))]
    while path:
        following = next((node for node in path[-1][1] if node not in seen), None)
        if following is None:
            finished.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(onward[following])))
    return finished
