from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from satsuma.core import Table, text
from satsuma.core.data.datasets import Dataset, catalogue
from satsuma.core.graph.result import Result
from satsuma.widgets.data.datasets.node import DatasetsSettings
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT, label
from satsuma.widgets.kit.rows_view import RowsView
from satsuma.widgets.kit.text_box import TextBox
from satsuma.widgets.kit.theme import font, theme

_HEADINGS = (Heading("Data set", align=LEFT), Heading("Rows"), Heading("Target", align=LEFT))


def _target_of(dataset: Dataset) -> str:
    classes = dataset.categories.get(dataset.target)
    kind = text.counted(len(classes), "class", "classes") if classes else "a number"
    return f"{dataset.target}, {kind}"


class DatasetsPanel(Panel[DatasetsSettings, Table]):
    is_pictured = False

    has_sidebar = False

    def build(self) -> None:
        self.search = TextBox("Search the data sets", is_filter=True)
        self.search.textChanged.connect(self.settings_changed)
        self.search.returnPressed.connect(lambda: self._choose(0))
        self.found: list[str] = []
        self.list = Grid(fit_height=8)
        self.list.chosen.connect(lambda row, column, extend: self._choose(row))
        self.description = label(wrap=True)
        self.credit = label(role="muted", wrap=True, face=font(12))
        self.credit.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.preview = RowsView()
        parts = (self.search, self.list, self.description, self.credit)
        self.set_stage(*((part, 0) for part in parts), (self.preview, 1))

    def _choose(self, row: int) -> None:
        if 0 <= row < len(self.found):
            self.edit(name=self.found[row])

    def settings_changed(self) -> None:
        words, sets = self.search.text().casefold().split(), catalogue()
        found = self.found = [
            name
            for name, one in sets.items()
            if all(
                word in f"{name} {one.title} {one.description} {one.target}".casefold()
                for word in words
            )
        ]

        def cell(row: int, column: int) -> Cell:
            dataset, is_chosen = sets[found[row]], found[row] == self.settings.name
            shown = (dataset.title, f"{dataset.rows:,}", _target_of(dataset))[column]
            fill = QColor(theme().wash) if is_chosen else None
            return Cell(shown, _HEADINGS[column].align, is_chosen and column == 0, fill=fill)

        self.list.show_cells(len(found), _HEADINGS, cell)

    def show_result(self, result: Result) -> None:
        """The list stays even when the name is wrong, since the list is how to mend it."""
        self.preview.setVisible(result.view is not None)
        dataset = catalogue().get(self.settings.name)
        self.description.setText(dataset.description if dataset else "")
        self.credit.setText(f"{dataset.source} Licence: {dataset.licence}." if dataset else "")
        if table := result.view:
            self.preview.show_table(table)


PANEL = DatasetsPanel
