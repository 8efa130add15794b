"""What a widget's run gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from satsuma.core.arrays import Mask
from satsuma.core.data.selection import annotate
from satsuma.core.data.table import Table


class Level(IntEnum):
    INFO = 0
    WARNING = 1
    ERROR = 2


class Badge(NamedTuple):
    """Marks a message that says why a score should not be trusted."""

    kind: str
    label: str
    blames: Callable[[object], bool]
    """Whether something that flows towards the node has a part in it."""


class Message(NamedTuple):
    text: str
    level: Level = Level.WARNING
    details: str = ""
    badge: Badge | None = None


class Choice(NamedTuple):
    """A setting whose options come from the data: what they are, and which is in use."""

    options: Mapping[str, str]
    """From value to label."""
    current: str
    reach: tuple[float, float] | None = None
    """For a number, the range of its slider."""


@dataclass(frozen=True, eq=False)
class Result:
    caption: str = ""
    """A few words for the node's card."""
    summary: Mapping[str, Any] = field(default_factory=dict)
    """The same facts as JSON."""
    outputs: Mapping[str, Any] = field(default_factory=dict)
    """By port. A port that is left out, or None, sends nothing."""
    messages: Sequence[Message] = ()
    choices: Mapping[str, Choice] = field(default_factory=dict)
    view: Any = None
    """What the panel draws, worked out here so that the window never has to."""

    @classmethod
    def failure(cls, error: Exception | str, view: Any, caption: str = "Failed") -> "Result":
        """For a fault that is mended in the panel, which therefore still needs its view."""
        return cls(caption, messages=[Message(str(error), Level.ERROR)], view=view)


class Chooser:
    """Resolves settings that name columns or classes. A name that has gone is only reported."""

    def __init__(self) -> None:
        self.choices: dict[str, Choice] = {}
        self.messages: list[Message] = []

    def choose(
        self,
        setting: str,
        wanted: str | None,
        options: Sequence[str] | Mapping[str, str],
        default: str,
        nothing: str | None = None,
    ) -> str:
        """`wanted` if it is on offer, else the default. `nothing` labels an extra option, ""."""
        labels = dict(options) if isinstance(options, Mapping) else {name: name for name in options}
        if nothing:
            labels = {"": nothing, **labels}
        current = wanted if wanted is not None and wanted in labels else default
        if wanted and wanted != current:
            meanwhile = f"; using “{labels[current]}” until it is" if current else ""
            self.messages.append(Message(f"“{wanted}” is not available here{meanwhile}."))
        self.choices[setting] = Choice(labels, current)
        return current

    def choose_number(
        self, setting: str, wanted: int | None, low: int, high: int, default: int
    ) -> int:
        """The nearest number that the data allow."""
        current = min(max(default if wanted is None else wanted, low), high)
        self.choices[setting] = Choice({}, str(current), (low, high))
        return current


def selection_outputs(table: Table, selected: Mask) -> dict[str, Table | None]:
    """The two tables that a view sends."""
    return {
        "selected": table.take(selected) if selected.any() else None,
        "annotated": annotate(table, selected),
    }
