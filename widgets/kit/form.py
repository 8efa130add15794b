"""The form that is generated from a widget's settings."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from satsuma.core.graph.result import Choice
from satsuma.core.settings import Form, Settings, form_of
from satsuma.widgets.kit.controls import Checklist, Control, DataMenu, Menu, Send, Switch, Text
from satsuma.widgets.kit.number_control import Number
from satsuma.widgets.kit.theme import px

_GAP = 10
_NARROWEST = 115


def control_for(field: FieldInfo, form: Form, send: Send) -> Control:
    types, origin = {field.annotation, *get_args(field.annotation)}, get_origin(field.annotation)
    if origin in (Literal, tuple):
        return (Menu if origin is Literal else Checklist)(field, form, send)
    if str in types or Literal in map(get_origin, types):
        return (Text if form.is_text else DataMenu)(field, form, send)
    return (Switch if bool in types else Number)(field, form, send)


class SettingsForm(QWidget):
    def __init__(
        self, model: type[Settings], edit: Callable[[dict[str, Any], object], None]
    ) -> None:
        super().__init__()
        self._model, self._edit = model, edit
        self._settings = model()
        self._width = 0
        self.only: Collection[str] | None = None
        """If given, any other control is folded away."""
        self._arrangement: tuple[list[Control], int] = ([], 0)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        forms = [(n, form) for n, field in model.model_fields.items() if (form := form_of(field))]
        self.controls: dict[str, Control] = {}
        for name, form in sorted(forms, key=lambda pair: pair[1].last):
            control = control_for(model.model_fields[name], form, partial(self._send, name))
            control.setParent(self)
            control.offer(None)
            self.controls[name] = control

    def show_settings(self, settings: Settings) -> None:
        self._settings = settings
        for name, control in self.controls.items():
            control.show_value(getattr(settings, name))
        self._arrange()

    def offer(self, choices: Mapping[str, Choice]) -> None:
        for name, control in self.controls.items():
            control.offer(choices.get(name))
        self._arrange()

    def set_applies(self, name: str, applies: bool) -> None:
        """Hide a control while the data give it nothing to do."""
        self.controls[name].applies = applies
        self._arrange()

    def spread_over(self, width: int) -> None:
        """Use as many columns as fit in that width; 0 for one column."""
        self._width = width
        self._arrange()

    def _send(self, name: str, value: Any, gesture: object) -> None:
        cleared = self.controls[name].form.clears
        defaults = {other: self._model.model_fields[other].default for other in cleared}
        self._edit({name: value, **defaults}, gesture)

    @property
    def shown(self) -> list[Control]:
        return [
            control
            for name, control in self.controls.items()
            if self._is_shown(control) and (self.only is None or name in self.only)
        ]

    def _is_shown(self, control: Control) -> bool:
        return control.applies and control.form.applies_to(self._settings)

    def _arrange(self) -> None:
        shown = self.shown
        widths = [max(control.minimumSizeHint().width(), px(_NARROWEST)) for control in shown]
        columns = max(
            count
            for count in range(1, max(len(shown), 2) + 1)
            if count == 1
            or sum(max(widths[at::count], default=px(_NARROWEST)) + _GAP for at in range(count))
            <= self._width + _GAP
        )
        if (shown, columns) == self._arrangement:
            return
        self._arrangement = shown, columns
        for control in self.controls.values():
            self._grid.removeWidget(control)
            control.setVisible(control in shown)
        is_tall = any(isinstance(control, Checklist) for control in shown)
        align = Qt.AlignmentFlag.AlignTop if is_tall else Qt.AlignmentFlag.AlignBottom
        for place, control in enumerate(shown):
            self._grid.addWidget(control, *divmod(place, columns), align)
        for column in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(column, int(column < columns))
        self.setVisible(bool(shown))
