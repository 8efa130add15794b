"""The panel of a widget that writes a file when its button is pressed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from satsuma.core.graph.result import Result
from satsuma.widgets.kit.background import in_background
from satsuma.widgets.kit.dialogs import ask_where_to_save
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label, restyle
from satsuma.widgets.saving import ToSave

T = TypeVar("T")


class SavePanel(Panel[Any, ToSave[T]]):
    has_sidebar = False
    is_pictured = False
    noun: str
    kinds: Mapping[str, str]
    """What to call each ending that it can write."""

    def build(self) -> None:
        self.save = self.add_button(
            "Save…", "content-save-outline", "Asks where to write it.", self._save
        )
        self.outcome = label(role="info", wrap=True)
        self.outcome.setMargin(7)
        self._last: Path | None = None

    def _save(self) -> None:
        if self.view is None:
            return
        value, suffix, write = self.view
        proposal = (self._last or self.folder() / self.noun).with_suffix(suffix)
        title, kind = f"Save {self.noun}", self.kinds[suffix]
        if path := ask_where_to_save(self, title, proposal, kind, self.kinds):
            self._last = path
            self._say(f"Saving {path.name}…")
            done = f"Saved {self.what(value)} to {path.name}."
            in_background(
                self,
                lambda: write(value, path),
                lambda _: self._say(done),
                lambda why: self._say(why, "error"),
            )

    def what(self, value: T) -> str:
        return f"the {self.noun}"

    def _say(self, words: str, role: str = "info") -> None:
        self.outcome.setText(words)
        restyle(self.outcome, "role", role)

    def show_result(self, result: Result) -> None:
        self._say("Nothing is written until you press Save.")
        super().show_result(result)
