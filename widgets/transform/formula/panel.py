from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QWidget

from satsuma.core import Column, Formula
from satsuma.core.data.formula.functions import FUNCTIONS
from satsuma.core.data.formula.parsing import LONGEST, as_written
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT, label
from satsuma.widgets.kit.rows_view import RowsView
from satsuma.widgets.kit.text_box import TextBox
from satsuma.widgets.kit.theme import font, theme
from satsuma.widgets.transform.formula.node import Computed

_PAUSE_MS = 600
_SIGNS = "Use + - * / ^, compare with = != < >, and join with and, or, not."


class FormulaPanel(Panel[Formula, Computed]):
    has_sidebar = False

    def build(self) -> None:
        self.box = TextBox("Formula")
        self.box.setFont(font(16))
        self.box.setMaxLength(LONGEST)
        self.box.setPlaceholderText("weight / height ^ 2")
        self._gesture = object()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._send)
        self.box.textEdited.connect(lambda: self._pause.start())
        self.box.editingFinished.connect(self._finish)
        self.columns, self.functions, self.preview = (
            Grid(fit_height=5),
            Grid(fit_height=5),
            RowsView(),
        )
        functions = list(FUNCTIONS.values())
        self.functions.show_cells(
            len(functions),
            [Heading("Insert a function", align=LEFT)],
            lambda row, _: Cell(functions[row].usage, LEFT, tip=functions[row].about),
        )
        self.functions.clicked.connect(
            lambda index: self._insert(f"{list(FUNCTIONS)[index.row()]}()", 1)
        )
        self.columns.clicked.connect(
            lambda index: self._insert(as_written(self.columns.cell(index.row(), 0).text))
        )
        lists = QWidget()
        row = QHBoxLayout(lists)
        row.setContentsMargins(0, 0, 0, 0)
        for grid in (self.columns, self.functions):
            grid.horizontalHeader().setStretchLastSection(True)
            row.addWidget(grid)
        self.set_stage(
            (self.box, 0), (label(_SIGNS, "muted", wrap=True), 0), (lists, 0), (self.preview, 1)
        )

    def _insert(self, words: str, back: int = 0) -> None:
        self.box.insert(words)
        self.box.setFocus()
        self.box.cursorBackward(False, back)
        self._pause.start()

    def _send(self) -> None:
        """All the typing until the focus leaves is one edit."""
        self._pause.stop()
        self.box.setModified(False)
        if self.box.text() != self.settings.formula:
            self.edit(self._gesture, formula=self.box.text())

    def _finish(self) -> None:
        self._send()
        self._gesture = object()

    def settings_changed(self) -> None:
        self.box.show_text(self.settings.formula)

    def draw(self, view: Computed) -> None:
        columns = view.data.columns
        self.columns.show_cells(
            len(columns),
            [Heading("Insert a column", align=LEFT)],
            lambda row, _: Cell(columns[row].name, LEFT),
        )

        def decorate(cell: Cell, column: Column, row: int) -> Cell:
            return cell._replace(fill=QColor(theme().wash)) if column.name == view.name else cell

        new_first = sorted(view.table.columns, key=lambda column: column.name != view.name)
        self.preview.show_table(view.table, new_first, decorate)


PANEL = FormulaPanel
