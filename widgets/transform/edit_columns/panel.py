from itertools import chain
from typing import Any

from satsuma.core import ColumnEdits
from satsuma.core.data.editing import ColumnEdit
from satsuma.widgets.kit.column_grid import ColumnGrid, ColumnRow
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.transform.edit_columns.categories import Categories
from satsuma.widgets.transform.edit_columns.node import Edits


class EditColumnsPanel(Panel[ColumnEdits, Edits]):
    has_sidebar = False

    def build(self) -> None:
        self._current = ""
        self.reset = self.add_button(
            "Reset this column", "restore", "Takes back the changes to it.", self._reset
        )
        self.columns, self.categories = ColumnGrid(with_roles=False), Categories()
        self.columns.chosen.connect(lambda row, column, extend: self._choose(row))
        self.columns.changed.connect(
            lambda name, field, value: self._change(name, {field: value or None})
        )
        self.categories.changed.connect(lambda changes: self._change(self._current, changes))
        self.set_stage((self.columns, 1), (self.categories, 1))

    def _choose(self, row: int) -> None:
        if self.view:
            self._current = list(self.view.columns)[row]
            self.draw(self.view)

    def _edit_of(self, name: str) -> ColumnEdit:
        return self.settings.columns.get(name, ColumnEdit())

    def _change(self, name: str, changes: dict[str, Any]) -> None:
        edit = ColumnEdit(**{**dict(self._edit_of(name)), **changes})
        self.edit(columns={**self.settings.columns, name: edit})

    def _reset(self) -> None:
        self.edit(
            columns={k: edit for k, edit in self.settings.columns.items() if k != self._current}
        )

    def draw(self, view: Edits) -> None:
        if self._current not in view.columns:
            categorical = (name for name, one in view.columns.items() if one.column.is_categorical)
            edited = (name for name in self.settings.columns if name in view.columns)
            self._current = next(chain(edited, categorical, view.columns), "")
        top = view.data.take(slice(4))
        rows = [
            ColumnRow(name, one.column, top[name] if isinstance(one.cells, str) else one.cells)
            for name, one in view.columns.items()
        ]
        self.columns.show_columns(rows, marked=self._current)
        current = view.columns.get(self._current)
        self.categories.setVisible(bool(current and current.column.is_categorical))
        if current:
            self.categories.show_column(current, self._edit_of(self._current))
        self.reset.setEnabled(self._current in self.settings.columns)


PANEL = EditColumnsPanel
