import math
from functools import partial
from typing import Any

from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QVBoxLayout, QWidget

from satsuma.core import Kind, NewRow, text
from satsuma.core.data.instance import Range
from satsuma.core.graph.result import Choice
from satsuma.core.settings import Form
from satsuma.widgets.data.create_instance.node import Instance
from satsuma.widgets.kit.controls import Control, Menu, Text
from satsuma.widgets.kit.number_control import Number
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import clear_layout, label
from satsuma.widgets.kit.text_box import TextBox

_MOST_CONTROLS = 30
_FILTER_FROM = 8


class InstancePanel(Panel[NewRow, Instance]):
    has_sidebar = False

    def build(self) -> None:
        self.reset = self.add_button(
            "Back to typical",
            "restore",
            "Each feature gets its median, or its commonest value.",
            lambda: self.edit(values={}),
        )
        self.filter = TextBox("Filter the features", is_filter=True)
        self.filter.textChanged.connect(lambda: self.redraw())
        holder = QWidget()
        self._list = QVBoxLayout(holder)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._shown: list[Range] = []
        self.controls: dict[str, Control] = {}
        self._more = label(role="muted", wrap=True)
        self.set_stage((self.filter, 0), (holder, 0), (self._more, 0), (label(), 1))

    def _set(self, name: str, value: Any, gesture: object) -> None:
        self.edit(gesture, values={**self.settings.values, name: None if value == "" else value})

    def _control(self, one: Range) -> Control:
        column, send = one.column, partial(self._set, one.column.name)
        field = FieldInfo(
            annotation=float, title=text.quoted(column.name, 36)[1:-1], description=column.name
        )
        if column.is_categorical:
            menu = Menu(field, Form(), send)
            menu.offer(Choice({**{value: value for value in column.values}, "": "(missing)"}, ""))
            return menu
        if column.kind is Kind.TIME:
            return Text(field, Form(), send)
        low, high = (one.lowest, one.highest) if one.lowest < one.highest else (0, 1)
        step = 10.0 ** math.floor(math.log10(high / 50 - low / 50))
        step = (
            max(step, 1) if low % 1 == high % 1 == one.typical % 1 == 0 and high - low > 1 else step
        )
        return Number(field, Form(slider=(low, high), step=step, when_on=low), send)

    def draw(self, view: Instance) -> None:
        words = self.filter.text().casefold().split()
        found = [r for r in view.ranges if all(word in r.column.name.casefold() for word in words)]
        if (shown := found[:_MOST_CONTROLS]) != self._shown:
            self._shown = shown
            clear_layout(self._list)
            self.controls = {one.column.name: self._control(one) for one in shown}
            for control in self.controls.values():
                self._list.addWidget(control)
        self.filter.setVisible(len(view.ranges) > _FILTER_FROM)
        self._more.setText(
            f"Filter to reach {len(found) - len(shown):,} more." * (len(found) > len(shown))
        )
        self.settings_changed()

    def settings_changed(self) -> None:
        """From the settings, as the row lags behind a moving slider."""
        self.reset.setEnabled(bool(self.settings.values))
        for column, usual, *_ in self._shown:
            value = self.settings.values.get(column.name, None if math.isnan(usual) else usual)
            if column.kind is Kind.NUMERIC:
                value = None if isinstance(value, str) else value
            elif column.name not in self.settings.values and value is not None:
                value = column.show(value)
            self.controls[column.name].show_value(
                value if column.kind is Kind.NUMERIC else str(value or "")
            )


PANEL = InstancePanel
