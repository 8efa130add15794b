"""One column's categories, to rename, merge and order."""

from collections import defaultdict

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from satsuma.core import Column, text
from satsuma.core.data.editing import ColumnEdit, Edited
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.picking import repick
from satsuma.widgets.kit.plain import LEFT, tooltip
from satsuma.widgets.kit.theme import icon, theme


class Categories(QWidget):
    changed = Signal(object)
    """New values for fields of the column's edit."""

    def __init__(self) -> None:
        super().__init__()
        self._edited, self._edit = Edited(Column(""), "", ()), ColumnEdit()
        self._picked: list[str] = []
        self.grid = Grid()
        self.grid.setAccessibleName("Categories")
        self.grid.chosen.connect(self._pick)
        self.grid.doubleClicked.connect(self._type_name)
        row, self._buttons = QHBoxLayout(), {}
        for name, picture, tip, action in (
            ("Move up", "arrow-up", "", lambda: self._move(-1)),
            ("Move down", "arrow-down", "", lambda: self._move(1)),
            (
                "Rename",
                "",
                "Or double-click it.",
                lambda: self._type_name(self.grid.currentIndex()),
            ),
            ("Merge", "", "Ctrl-click several categories to make them one.", self._merge),
        ):
            button = self._buttons[name] = (
                QPushButton(icon(picture), "") if picture else QPushButton(name)
            )
            button.setAccessibleName(name)
            button.setToolTip(tooltip(tip, heading=name))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(action)
            row.addWidget(button)
        self.ordered = QCheckBox("Ordered")
        self.ordered.setToolTip(
            tooltip("A tree then splits it only between neighbours in this order.")
        )
        self.ordered.clicked.connect(lambda on: self.changed.emit({"ordered": on}))
        row.addWidget(self.ordered, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.grid)
        column.addLayout(row)

    @property
    def _values(self) -> tuple[str, ...]:
        return self._edited.column.values

    def show_column(self, edited: Edited, edit: ColumnEdit) -> None:
        self._edited, self._edit, values = edited, edit, edited.column.values
        self._picked = [value for value in self._picked if value in values]
        was = defaultdict(list)
        for old in edited.old_values:
            was[edit.categories.get(old, old)].append(old)

        def cell(row: int, place: int) -> Cell:
            value = values[row]
            fill = QColor(theme().wash) if value in self._picked else None
            if place == 0:
                return Cell(value, LEFT, fill=fill, swatch=class_colour(edited.column, row))
            return Cell(
                "" if was[value] == [value] else text.listed(was[value]),
                LEFT,
                ink=theme().muted,
                fill=fill,
            )

        headings = [
            Heading(f"Categories of {edited.column.name}", align=LEFT),
            Heading("Was", align=LEFT),
        ]
        self.grid.show_cells(len(values), headings, cell)
        self.ordered.setChecked(edited.column.ordered)
        for name, button in self._buttons.items():
            button.setEnabled(len(self._picked) > 1 if name == "Merge" else len(self._picked) == 1)

    def _pick(self, row: int, column: int, extend: bool) -> None:
        self._picked = repick(self._picked, [self._values[row]], extend)
        self.show_column(self._edited, self._edit)

    def _move(self, by: int) -> None:
        order = list(self._values)
        place = order.index(self._picked[0])
        order.insert(max(place + by, 0), order.pop(place))
        self.changed.emit({"order": tuple(order)})

    def _type_name(self, index: QModelIndex) -> None:
        row = self._values.index(self._picked[0]) if self._picked else index.row()
        value = self._values[row]
        self.grid.type_over(
            self.grid.model().index(row, 0), value, lambda name: self._rename([value], name.strip())
        )

    def _merge(self) -> None:
        self._rename(self._picked, text.listed(self._picked, last="or"))

    def _rename(self, values: list[str], name: str) -> None:
        if not name:
            return
        renames = dict(self._edit.categories)
        renames |= {old: name for old in self._edited.old_values if renames.get(old, old) in values}
        order = tuple(name if value in values else value for value in self._edit.order)
        self._picked = [name]
        self.changed.emit({"categories": renames, "order": order})
