"""One node's settings as Orange saved them, and what must be said about carrying them over."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

Values = dict[str, Any]


@dataclass
class Saved:
    values: Values
    names: Mapping[str, str] = field(default_factory=dict)
    """From Orange's names for the columns and classes that reach the node, to ours."""
    remarks: list[str] = field(default_factory=list)

    def get(self, key: str, default: Any = None) -> Any:
        return self.values.get(key, default)

    def limit(self, switch: str, key: str, default: Any, is_on: bool = True) -> Any:
        """A value that a tick box switches on, or else None."""
        return self.get(key, default) if self.get(switch, is_on) else None

    @property
    def context(self) -> Values:
        """Orange keeps choices for each set of columns that a node has seen, the latest first."""
        contexts = self.get("context_settings")
        return dict(contexts[0]["state"]) if contexts else {}

    def chosen(self, key: str, default: Any = None) -> Any:
        """A value of the latest context. Most are stored with a code for their type."""
        values = self.context.get("values", {})
        value = values.get(key, dict(values.get("graph") or {}).get(key, default))
        is_coded = isinstance(value, list) and len(value) == 2 and isinstance(value[1], int)
        return value[0] if is_coded else value

    def name(self, theirs: str) -> str:
        return self.names.get(theirs, theirs)

    def column(self, key: str) -> str | None:
        """Empty where none was chosen, and None where the choice was never made."""
        chosen = self.chosen(key, False)
        return None if chosen is False else self.name(chosen or "")

    def lose(self, what: str, when: object = True) -> None:
        if when:
            self.remarks.append(f"Not carried over: {what}.")
