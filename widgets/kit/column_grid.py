"""A list of columns in which a click changes a name, a kind or a role."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QMenu

from satsuma.core import Column, Kind, Role, text
from satsuma.core.arrays import Array
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.theme import px, theme

ROLES = (*Role, "ignored")
KIND_ICONS = {
    Kind.NUMERIC: "numeric",
    Kind.CATEGORICAL: "shape-outline",
    Kind.TIME: "calendar-outline",
    Kind.TEXT: "format-text",
}
_OPTIONS: dict[str, Sequence[str]] = {"kind": tuple(Kind), "role": ROLES}


class ColumnRow(NamedTuple):
    key: str
    column: Column
    cells: Array
    """The first few will do."""
    note: str = ""
    role: str = ""

    @property
    def example(self) -> str:
        column = self.column
        values = column.values or [column.show(cell) for cell in self.cells[:4]]
        return ", ".join(value[:40] for value in values[:8]) + (
            ", …" if len(values) > 8 or not column.values else ""
        )


class ColumnGrid(Grid):
    changed = Signal(str, str, str)
    """The column's key; "name", "kind" or "role"; and the new value."""

    def __init__(self, with_roles: bool) -> None:
        super().__init__(widest=150)
        self._fields = ("name", "kind", "role") if with_roles else ("name", "kind")
        self._rows: Sequence[ColumnRow] = ()
        self.setAccessibleName("Columns")
        self.verticalHeader().setDefaultSectionSize(px(27))
        self.horizontalHeader().setStretchLastSection(True)
        self.clicked.connect(self._edit)

    def show_columns(self, rows: Sequence[ColumnRow], marked: str | None = None) -> None:
        self._rows = rows

        def cell(row: int, place: int) -> Cell:
            one, field = rows[row], (*self._fields, "")[place]
            is_target = one.role == Role.TARGET
            fill = QColor(theme().wash) if is_target or one.key == marked else None
            ink = theme().faint if one.role == "ignored" else None
            if field == "name":
                was = f"Was {text.quoted(one.key)}. " if one.key != one.column.name else ""
                return Cell(
                    one.column.name,
                    LEFT,
                    is_target,
                    ink,
                    fill,
                    tip=f"{one.column.name}\n{was}Click to rename it.",
                )
            if field:
                shown = one.column.kind if field == "kind" else one.role
                return Cell(
                    shown, LEFT, False, ink, fill, mark="▾", tip=f"Click to change its {field}."
                )
            about = f"({one.note}) {one.example}" if one.note else one.example
            return Cell(about, LEFT, False, ink or theme().muted, fill, elide_end=True)

        headings = [Heading(field.capitalize(), align=LEFT) for field in (*self._fields, "values")]
        self.show_cells(len(rows), headings, cell)

    def _natural_width(self, column: int) -> float:
        return 60 if column == len(self._fields) else super()._natural_width(column)

    def _spread_columns(self) -> None:
        """The values take whatever is spare."""
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, int(width))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_F2):
            self._edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _edit(self, index: QModelIndex) -> None:
        if not 0 <= index.column() < len(self._fields):
            return
        one, field, box = (
            self._rows[index.row()],
            self._fields[index.column()],
            self.visualRect(index),
        )
        send = partial(self.changed.emit, one.key, field)
        if field == "name":
            self.type_over(index, one.column.name, lambda name: send(name.strip()))
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for option in _OPTIONS[field]:
            action = menu.addAction(option.capitalize())
            action.setCheckable(True)
            action.setChecked(option == self.cell(index.row(), index.column()).text)
            action.triggered.connect(lambda _=False, option=option: send(option))
        menu.popup(self.viewport().mapToGlobal(box.bottomLeft()))
