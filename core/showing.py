"""Results as lines of text, the same from `satsuma run` and from a script."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from satsuma.core import text


def show(title: str, facts: Mapping[str, Any] | None = None, /, **more: Any) -> None:
    """Print the facts under the title, with three decimals."""
    lines = printable([title, *fact_lines(_plain({**(facts or {}), **more}), "  ")])
    encoding = sys.stdout.encoding or "utf-8"
    print(lines.encode(encoding, "replace").decode(encoding))  # a legacy code page has no ≤


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(named := getattr(value, "_asdict", lambda: value)(), Mapping):
        return {name: _plain(item) for name, item in named.items()}
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value


def printable(lines: Iterable[str]) -> str:
    """A title or a category must not be able to steer the terminal."""
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def fact_lines(facts: Mapping[str, Any], margin: str) -> Iterator[str]:
    for name, value in facts.items():
        if isinstance(value, Mapping) and any(
            isinstance(v, Mapping | list) for v in value.values()
        ):
            yield f"{margin}{name}:"
            yield from fact_lines(value, margin + "  ")
        else:
            yield f"{margin}{name}: {in_line(value)}"


def in_line(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {in_line(item)}" for name, item in value.items()) or "none"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_line, value)) + "]"
    if isinstance(value, float):
        return text.score(value) if value == 0 or abs(value) >= 0.01 else text.number(value, 2)
    return "none" if value is None else str(value)
