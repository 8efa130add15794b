"""How numbers and names are put in words, the same way everywhere."""

import math
import re
from collections.abc import Container, Iterable, Sequence

MISSING = "?"


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "1 row" and "2,201 rows"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def number(value: float | None, digits: int = 4) -> str:
    """A measurement to some significant digits, never rounding its whole part away."""
    if value is None or math.isnan(value):
        return MISSING
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:.0f}"
    return f"{value + 0.0:.{digits}g}"


def score(value: float | None, decimals: int = 3) -> str:
    """A score near 0 to 1, with fixed decimals so that a column of them lines up."""
    return "–" if value is None else f"{value:z.{decimals}f}"


def shared_decimals(values: Sequence[float], most: int = 6) -> int | None:
    """The fewest decimals that show all these values exactly, if `most` are enough."""
    known = [value for value in values if math.isfinite(value)]
    return next(
        (n for n in range(most + 1) if all(round(value, n) == value for value in known)), None
    )


def percent(share: float) -> str:
    """A share in whole percent. Only all is 100% and only none is 0%."""
    if 0 < share < 0.005:
        return "<1%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.0%}"


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.{3 if p < 0.1 else 2}f}"


def duration(seconds: float) -> str:
    return f"{number(seconds * 1000, 2)} ms" if seconds < 1 else f"{seconds:.1f} s"


def roughly(seconds: float) -> str:
    """A wait, to one digit."""
    unit, noun = (
        (1, "second") if seconds < 100 else (60, "minute") if seconds < 6e3 else (3600, "hour")
    )
    return f"about {counted(round(float(f'{seconds / unit:.1g}')), noun)}"


def listed(names: Sequence[str], most: int = 4, last: str = "and") -> str:
    """As in "a, b and c" and "a, b and 7 more"."""
    if len(names) > most:
        return f"{', '.join(names[: most - 1])} {last} {len(names) - most + 1} more"
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def unused_name(name: str, taken: Container[str], pattern: str = "{} ({})") -> str:
    """The name itself if it is free, else the name with the lowest free number from 2."""
    candidate, suffix = name, 1
    while candidate in taken:
        suffix += 1
        candidate = pattern.format(name, suffix)
    return candidate


def quoted(name: str, most: int = 60) -> str:
    """Users' text inside a message, on one line and not too long."""
    name = " ".join(name[: most + 1].split("\n"))
    return f"“{name if len(name) <= most else name[: most - 1] + '…'}”"


def file_size(count: int) -> str:
    return f"{count / 2**30:g} GiB" if count >= 2**30 else f"{count / 2**20:g} MiB"


def unused_names(names: Iterable[str]) -> list[str]:
    """The names, with a number on each repeat. It takes linear time however many are alike."""
    names = list(names)
    taken, last_number, made = set(names), dict[str, int](), []
    for name in names:
        free = name
        while name in last_number and free in taken:
            last_number[name] += 1
            free = f"{name} ({last_number[name]})"
        last_number.setdefault(name, 1)
        taken.add(free)
        made.append(free)
    return made


def natural_order(name: str) -> list[tuple[str, int, str]]:
    """A key that sorts “b” before “C”, and “9 to 10” before “10 to 11”."""
    parts = re.findall(r"(\D*)0*(\d*)", name.casefold())
    return [*((word, len(digits), digits) for word, digits in parts), ("", 0, name)]


def selected_of(selected: int, rows: int) -> str:
    """The caption of a view."""
    return f"{selected:,} of {rows:,} selected" if selected else counted(rows, "row")


def as_noun(title: str) -> str:
    """A title inside a sentence, or on an axis. One that is all capitals keeps them."""
    return title if title.isupper() else title.lower()
