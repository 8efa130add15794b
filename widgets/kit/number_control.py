"""The control for a number."""

import math
from typing import Any, get_args

from annotated_types import Ge, Gt, Le, Lt
from pydantic.fields import FieldInfo
from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QSlider,
    QStyle,
)

from satsuma.core.graph.result import Choice
from satsuma.core.settings import Form
from satsuma.widgets.kit.controls import HEIGHT, Control, Send
from satsuma.widgets.kit.plain import label, menu_text, restyle
from satsuma.widgets.kit.text_box import claims_undo
from satsuma.widgets.kit.theme import px

_HANDLE = 16
_STEPS_PER_DECADE = 20


class _Slider(QSlider):
    """Jumps to where it is pressed, and makes one gesture of each drag."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.gesture: object = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.gesture = object()
        place, span = round(event.position().x()) - _HANDLE // 2, self.width() - _HANDLE
        here = QStyle.sliderPositionFromValue(self.minimum(), self.maximum(), self.value(), span)
        if abs(place - here) > _HANDLE // 2:
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, span)
            )
        elif self.property("off"):
            self.valueChanged.emit(self.value())
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.gesture = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a setting must not change it


class _NumberBox(QDoubleSpinBox):
    def event(self, event: QEvent) -> bool:
        return not claims_undo(event) and super().event(event)

    def textFromValue(self, value: float) -> str:
        return self.locale().toString(value, "g", 10).replace(self.locale().groupSeparator(), "")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Number(Control):
    """A box to type in, perhaps with a slider, and with a switch if None turns it off."""

    def __init__(self, field: FieldInfo, form: Form, send: Send) -> None:
        super().__init__(field, form, send)
        self._unit = 100 if form.percent else 1
        self._is_whole = int in (field.annotation, *get_args(field.annotation))
        self._step = form.step or 1 / self._unit
        self._value_when_on, self._is_unset = form.when_on or 0.0, False
        self.switch = None if form.when_on is None else QCheckBox(menu_text(self.title))
        self.box = _NumberBox()
        self.box.setAccessibleName(self.title)
        self.box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setKeyboardTracking(False)
        self.box.setDecimals(0 if self._is_whole else 40)
        self.box.setSuffix("%" if form.percent else "")
        self.box.setFixedSize(px(58 if form.slider else 96), px(HEIGHT))
        self.box.valueChanged.connect(lambda shown: self._send(shown / self._unit, None))
        self.slider = _Slider() if form.slider else None
        row = QHBoxLayout()
        row.setSpacing(8)
        if self.slider and form.slider:
            slider = self.slider
            slider.setAccessibleName(self.title)
            slider.setRange(*map(self._position, form.slider))
            slider.valueChanged.connect(lambda at: self._send(self._value(at), slider.gesture))
            row.addWidget(slider, 1)
        row.addWidget(self.box, 0, Qt.AlignmentFlag.AlignLeft)
        if self.switch:
            self.switch.clicked.connect(lambda on: send(self._value_when_on if on else None, None))
        self.column.addWidget(self.switch or label(self.title, "muted"))
        self.column.addLayout(row)

    def _position(self, value: float) -> int:
        if self.form.logarithmic:
            return round(math.log10(max(value, 1e-99)) * _STEPS_PER_DECADE)
        return round(max(min(value / self._step, 1e9), -1e9))

    def _value(self, position: int) -> float:
        if self.form.logarithmic:
            return float(f"{10 ** (position / _STEPS_PER_DECADE):.2g}")
        return position * self._step

    def _send(self, value: float, gesture: object) -> None:
        self.send(round(value) if self._is_whole else float(f"{value:.12g}"), gesture)

    def offer(self, choice: Choice | None) -> None:
        """A setting of None that has no switch is left to the node, which says what it used."""
        if choice is not None:
            if self.slider and choice.reach:
                with QSignalBlocker(self.slider):
                    self.slider.setRange(*map(self._position, choice.reach))
            self._value_when_on = float(choice.current) if self._is_unset else self._value_when_on
            self.show_value(None if self._is_unset else self._value_when_on)

    def _limits(self) -> tuple[float, float]:
        low, high, step = (-1e15, 1e15, 1) if self._is_whole else (-1e99, 1e99, 1e-9)
        for limit in self.field.metadata:
            match limit:
                case Ge(ge=int(end) | float(end)):
                    low = end
                case Gt(gt=int(end) | float(end)):
                    low = end + step
                case Le(le=int(end) | float(end)):
                    high = end
                case Lt(lt=int(end) | float(end)):
                    high = end - step
        return low * self._unit, high * self._unit

    def show_value(self, value: Any) -> None:
        self._is_unset, is_on = value is None, value is not None or self.switch is None
        self._value_when_on = self._value_when_on if value is None else value
        shown = self._value_when_on * self._unit
        with QSignalBlocker(self.box):
            # A box shows its special text when it is at its minimum.
            self.box.setRange(*(self._limits() if is_on else (shown, shown)))
            self.box.setSpecialValueText("" if is_on else self.form.when_off)
            self.box.setValue(shown)
            self.box.setEnabled(is_on)
        # It only grows, so that the slider beside it does not shift to and fro in a drag.
        needed = self.box.fontMetrics().horizontalAdvance(self.box.text()) + px(14)
        self.box.setFixedWidth(max(self.box.width(), needed))
        if self.slider:
            with QSignalBlocker(self.slider):
                if not self.slider.isSliderDown():
                    self.slider.setValue(self._position(self._value_when_on))
            restyle(self.slider, "off", not is_on)
        if self.switch:
            self.switch.setChecked(is_on)
