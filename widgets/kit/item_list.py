"""A setting that is a list of smaller settings, each as a card with a form."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from satsuma.core.settings import Settings
from satsuma.widgets.kit.form import SettingsForm
from satsuma.widgets.kit.plain import clear_layout, label, tool_button, tooltip
from satsuma.widgets.kit.theme import font

_MARGIN = 9


class ItemList(QWidget):
    def __init__(
        self,
        send: Callable[[list[Settings], object], None],
        heading: Callable[[int, Any], tuple[str, str]],
    ) -> None:
        """`send` takes the whole new list and the gesture. `heading` gives a title and a tip."""
        super().__init__()
        self._send, self._heading = send, heading
        self._items: Sequence[Settings] = ()
        self.forms: list[SettingsForm] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def show_items(self, items: Sequence[Settings]) -> None:
        """Cards stay while the kinds of item do, so that a drag or typing in one goes on."""
        if list(map(type, items)) != list(map(type, self._items)):
            clear_layout(self._column)
            self.forms = [self._add_card(place, items) for place in range(len(items))]
        self._items = items
        for form, item in zip(self.forms, items, strict=True):
            form.show_settings(item)
        self._spread()
        self.setVisible(bool(items))

    def _add_card(self, place: int, items: Sequence[Settings]) -> SettingsForm:
        card, top = QFrame(), QHBoxLayout()
        card.setProperty("card", "plain")
        title, tip = self._heading(place, items[place])
        name = label(title, face=font(bold=True))
        name.setToolTip(tooltip(tip))
        top.setSpacing(0)
        top.addWidget(name, 1)
        for words, picture, to in (
            ("Move up", "arrow-up", place - 1),
            ("Move down", "arrow-down", place + 1),
            ("Remove", "close", None),
        ):
            button = tool_button(f"{words}: {title}", picture, partial(self._move, place, to))
            button.setEnabled(to is None or 0 <= to < len(items))
            top.addWidget(button)
        form = SettingsForm(type(items[place]), partial(self._change, place))
        column = QVBoxLayout(card)
        column.setContentsMargins(_MARGIN, 3, _MARGIN, _MARGIN if form.controls else 3)
        column.setSpacing(2)
        column.addLayout(top)
        column.addWidget(form)
        self._column.addWidget(card)
        return form

    def _change(self, place: int, changes: dict[str, Any], gesture: object) -> None:
        items = list(self._items)
        items[place] = items[place].model_copy(update=changes)
        self._send(items, gesture)

    def _move(self, place: int, to: int | None) -> None:
        items = list(self._items)
        moved = items.pop(place)
        self._send(items if to is None else [*items[:to], moved, *items[to:]], None)

    def _spread(self) -> None:
        for form in self.forms:
            form.spread_over(self.width() - 2 * _MARGIN - 20)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._spread()
