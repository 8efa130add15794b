from satsuma.core.arrays import Mask
from satsuma.core.data.selection import as_ranges
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.rows_view import RowsView
from satsuma.widgets.rows import Rows, RowsSettings


class DataTablePanel(Panel[RowsSettings, Rows]):
    has_sidebar = False

    def build(self) -> None:
        self.rows = RowsView()
        self.rows.sort_asked.connect(lambda changes: self.edit(**changes))
        self.rows.picked.connect(self._select)
        self.clear = self.add_button(
            "Clear selection",
            "selection-off",
            "Sends every row again.",
            lambda: self.edit(selection=[]),
        )
        self.set_stage((self.rows, 1))

    def _select(self, selected: Mask, gesture: object) -> None:
        if self.view:
            self.edit(gesture, selection=as_ranges(self.view.table.row_numbers()[selected]))

    def settings_changed(self) -> None:
        self.clear.setEnabled(bool(self.settings.selection))

    def draw(self, view: Rows) -> None:
        self.rows.show_rows(view, self.settings)


PANEL = DataTablePanel
