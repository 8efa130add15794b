from pathlib import Path

from satsuma.core import text, write_table
from satsuma.core.data.writers.saving import FORMATS
from satsuma.widgets.data.save_data.node import SaveSettings, ToSave
from satsuma.widgets.kit.background import in_background
from satsuma.widgets.kit.dialogs import ask_where_to_save
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label, restyle
from satsuma.widgets.kit.rows_view import RowsView


class SavePanel(Panel[SaveSettings, ToSave]):
    has_sidebar = False

    def build(self) -> None:
        self.save = self.add_button(
            "Save…", "content-save-outline", "Asks where to write it.", self._save
        )
        self.outcome, self.preview = label(role="info", wrap=True), RowsView()
        self.outcome.setMargin(7)
        self._last: Path | None = None
        self.set_stage((self.outcome, 0), (self.preview, 1))

    def _save(self) -> None:
        if self.view is None:
            return
        table, suffix = self.view
        proposal = (self._last or self.folder() / "data").with_suffix(suffix)
        if path := ask_where_to_save(self, "Save data", proposal, FORMATS[suffix], FORMATS):
            self._last = path
            self._say(f"Saving {path.name}…")
            done = f"Saved {text.counted(len(table), 'row')} to {path.name}."
            in_background(
                self,
                lambda: write_table(table, path),
                lambda _: self._say(done),
                lambda why: self._say(why, "error"),
            )

    def _say(self, words: str, role: str = "info") -> None:
        self.outcome.setText(words)
        restyle(self.outcome, "role", role)

    def draw(self, view: ToSave) -> None:
        self._say("Nothing is written until you press Save.")
        self.preview.show_table(view.table, view.table.columns)


PANEL = SavePanel
