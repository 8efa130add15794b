from functools import partial

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from satsuma.core import ColumnRoles, Role
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.text_box import TextBox
from satsuma.widgets.transform.select_columns.node import Roles
from satsuma.widgets.transform.select_columns.role_list import RoleList

# Each list's title, and its row, column and height in the grid. Its title takes the row above.
_LISTS = {
    "feature": ("Features", 1, 0, 5),
    "target": ("Target", 1, 1, 1),
    "meta": ("Metas", 3, 1, 1),
    "ignored": ("Ignored", 5, 1, 1),
}


class SelectColumnsPanel(Panel[ColumnRoles, Roles]):
    def build(self) -> None:
        self.filter = TextBox("Filter the columns", is_filter=True)
        self.filter.textChanged.connect(lambda: self.redraw())
        holder, footer = QWidget(), QWidget()
        grid, buttons = QGridLayout(holder), QHBoxLayout(footer)
        for layout in (grid, buttons):
            layout.setContentsMargins(0, 0, 0, 0)
        buttons.addWidget(label("Drag, or send to", "muted"))
        self.lists, self._titles, self._buttons_by_role = {}, {}, {}
        for role, (title, row, column, height) in _LISTS.items():
            self._titles[role], self.lists[role] = label(role="muted"), RoleList(title)
            grid.addWidget(self._titles[role], row - 1, column)
            grid.addWidget(self.lists[role], row, column, height, 1)
            self.lists[role].dropped.connect(partial(self._move, role))
            self.lists[role].selectionModel().selectionChanged.connect(
                partial(self._select_only_in, role)
            )
            button = self._buttons_by_role[role] = QPushButton(title)
            button.setAccessibleName(f"Send to {title}")
            button.clicked.connect(lambda _=False, role=role: self._move(role, self._selected()))
            buttons.addWidget(button)
        buttons.addStretch()
        self.lists["target"].setFixedHeight(40)
        self.set_stage((self.filter, 0), (holder, 1), (footer, 0))

    def _selected(self) -> list[str]:
        return [name for one in self.lists.values() for name in one.selected()]

    def _select_only_in(self, role: str, *_: object) -> None:
        for other, one in self.lists.items():
            if other != role and self.lists[role].selected():
                one.clearSelection()
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        count = len(self._selected())
        for role, button in self._buttons_by_role.items():
            button.setEnabled(count == 1 or (count > 1 and role != Role.TARGET))

    def _move(self, role: str, names: list[str]) -> None:
        if self.view is None or not names:
            return
        if role != Role.TARGET:
            target = (
                None
                if self.settings.target is None
                else ""
                if self.settings.target in names
                else self.settings.target
            )
            self.edit(target=target, roles=self.settings.roles | dict.fromkeys(names, role))
        elif len(names) == 1:
            self.edit(
                target=names[0],
                roles={k: v for k, v in self.settings.roles.items() if k != names[0]},
            )
        else:
            self.refused.emit("There can be only one target.")

    def draw(self, view: Roles) -> None:
        words = self.filter.text().casefold().split()
        for role, columns in view.columns.items():
            shown = [
                c
                for c in columns
                if role == Role.TARGET or all(word in c.name.casefold() for word in words)
            ]
            self.lists[role].show_columns(shown)
            count = f"{len(shown):,} of {len(columns):,}" if words else f"{len(columns):,}"
            self._titles[role].setText(
                _LISTS[role][0] + ("" if role == Role.TARGET else f" ({count})")
            )
        self._enable_buttons()


PANEL = SelectColumnsPanel
