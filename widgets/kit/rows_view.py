"""A Table on screen, with sorting and selecting of rows."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.arrays import Mask
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.plain import LEFT, RIGHT
from satsuma.widgets.kit.theme import px, theme
from satsuma.widgets.rows import Rows, SortSettings

Decorate = Callable[[Cell, Column, int], Cell]
"""Changes the cell of a column and a position in the table."""

_SAMPLE = 200
_ROLE_ORDER = (Role.TARGET, Role.META, Role.FEATURE)
_STEPS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def target_first(table: Table) -> list[Column]:
    return sorted(table.columns, key=lambda column: _ROLE_ORDER.index(column.role))


def _as_it_is(cell: Cell, column: Column, row: int) -> Cell:
    return cell


class RowsView(Grid):
    sort_asked = Signal(object)
    """The new sort settings."""
    picked = Signal(object, object)
    """The mask of the rows that should be selected, and the gesture."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: Rows | None = None
        self._columns: Sequence[Column] = ()
        self._sort = SortSettings()
        self._anchor = 0
        self._gesture: object = None
        self._kept: Mask = np.zeros(0, bool)
        """What the current drag adds to or, if not `_adding`, takes from."""
        self._adding = True
        self.horizontalHeader().sectionClicked.connect(self._cycle_sort)

    def show_rows(
        self,
        rows: Rows,
        sort: SortSettings | None = None,
        columns: Sequence[Column] | None = None,
        decorate: Decorate = _as_it_is,
    ) -> None:
        table, shown = rows.table, columns or target_first(rows.table)
        self._rows, self._columns, self._sort = rows, shown, sort or SortSettings()

        @functools.cache
        def decimals(name: str) -> int | None:
            sample = np.linspace(0, len(table) - 1, _SAMPLE).astype(int)
            return text.shared_decimals(table.keep_columns([name]).take(sample)[name].tolist())

        def cell(row: int, place: int) -> Cell:
            at, column = int(rows.order[row]), shown[place]
            value: Any = table.cell(column.name, at)
            made = _cell(column, value)
            if column.kind is Kind.NUMERIC and abs(value) < 1e12:
                fixed = f"{value:.{decimals(column.name) or 0}f}"
                made = made._replace(text=fixed) if float(fixed) == value else made
            made = decorate(made, column, at)
            return made._replace(fill=QColor(theme().wash)) if rows.selected[at] else made

        def number(row: int) -> str:
            return str(table.row_numbers(rows.order[row : row + 1])[0]) if row < len(table) else ""

        self.verticalHeader().setMinimumWidth(
            14 + px(8) * len(str(table.row_numbers().max(initial=1)))
        )
        self.show_cells(len(table), [self._heading(column) for column in shown], cell, number)

    def show_table(
        self, table: Table, columns: Sequence[Column] | None = None, decorate: Decorate = _as_it_is
    ) -> None:
        """Just to look at."""
        self.show_rows(
            Rows(table, np.arange(len(table)), np.zeros(len(table), bool)), None, columns, decorate
        )

    def _heading(self, column: Column) -> Heading:
        arrow = "" if column.name != self._sort.sort_by else " ↓" if self._sort.descending else " ↑"
        about = f"{column.kind.capitalize()} {column.role}"
        return Heading(column.name + arrow, about, RIGHT if column.is_continuous else LEFT)

    def _cycle_sort(self, place: int) -> None:
        """Up, down, then as they came."""
        name = self._columns[place].name
        again = name == self._sort.sort_by
        sort_by = None if again and self._sort.descending else name
        self.sort_asked.emit({"sort_by": sort_by, "descending": again and sort_by is not None})

    def _begin(self, row: int, keys: Qt.KeyboardModifier) -> None:
        if self._rows is None or not 0 <= row < len(self._rows.order):
            return
        selected, toggles = self._rows.selected, bool(keys & Qt.KeyboardModifier.ControlModifier)
        if not keys & Qt.KeyboardModifier.ShiftModifier:
            self._anchor = row
        self._kept = selected if toggles else np.zeros_like(selected)
        self._adding = not self._kept[self._rows.order[row]]
        self._gesture = object()
        self._extend(row)

    def _extend(self, row: int) -> None:
        if self._rows is not None and row >= 0 and len(self._kept) == len(self._rows.order):
            first, last = sorted((self._anchor, row))
            selected = self._kept.copy()
            selected[self._rows.order[first : last + 1]] = self._adding
            self.picked.emit(selected, self._gesture)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._begin(self.rowAt(round(event.position().y())), event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._extend(self.rowAt(round(event.position().y())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        everything = event.matches(QKeySequence.StandardKey.SelectAll)
        if self._rows is not None and (everything or event.key() == Qt.Key.Key_Escape):
            self.picked.emit(np.full(len(self._rows.order), everything), None)
            return
        if event.key() == Qt.Key.Key_S and self._columns:
            self._cycle_sort(max(self.currentIndex().column(), 0))
        super().keyPressEvent(event)
        if event.key() in _STEPS:
            self._begin(self.currentIndex().row(), event.modifiers())


def _cell(column: Column, value: Any) -> Cell:
    shown = column.show(value)
    ink = theme().faint if shown == text.MISSING else None
    if column.is_categorical and column.role is not Role.FEATURE:
        return Cell(shown, LEFT, ink=ink, swatch=class_colour(column, int(value)))
    return Cell(shown, RIGHT if column.is_continuous else LEFT, ink=ink)
