"""One control for each kind of setting."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args, get_origin

from annotated_types import Ge, Gt, Le, Lt
from pydantic.fields import FieldInfo
from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from satsuma.core.graph.result import Choice
from satsuma.core.settings import Form
from satsuma.widgets.kit.plain import label, restyle, tooltip

Send = Callable[[Any, object], None]
"""Takes the new value, and the gesture that it is part of."""

_HANDLE = 16
_HEIGHT = 28
_COMBO_FRAME = 33


class Control(QWidget):
    def __init__(self, field: FieldInfo, form: Form, send: Send) -> None:
        super().__init__()
        self.field, self.form, self.send = field, form, send
        self.title = field.title or ""
        self.applies = True
        """False while the data give it nothing to do."""
        self.setToolTip(tooltip(field.description or ""))
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(2)

    def show_value(self, value: Any) -> None:
        """Show the setting, without sending it back."""

    def offer(self, choice: Choice | None) -> None:
        """Show the options that the data give."""


class Switch(Control):
    def __init__(self, field: FieldInfo, form: Form, send: Send) -> None:
        super().__init__(field, form, send)
        self.box = QCheckBox(self.title)
        self.box.setMinimumHeight(_HEIGHT)
        self.box.clicked.connect(lambda on: send(on, None))
        self.column.addWidget(self.box)

    def show_value(self, value: Any) -> None:
        self.box.setChecked(value)


class _ComboBox(QComboBox):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Shortens a long name, where Qt would cut a letter in half."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        mode = Qt.TextElideMode.ElideMiddle
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, mode, self.width() - _COMBO_FRAME
        )
        with QPainter(self) as painter:
            self.style().drawComplexControl(
                QStyle.ComplexControl.CC_ComboBox, option, painter, self
            )
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Menu(Control):
    """The options of a Literal."""

    def __init__(self, field: FieldInfo, form: Form, send: Send) -> None:
        super().__init__(field, form, send)
        self.box = _ComboBox()
        self.box.setAccessibleName(self.title)
        self.box.setMinimumContentsLength(6)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setMaxVisibleItems(20)
        self.box.setFixedHeight(_HEIGHT)
        self.box.activated.connect(lambda place: send(list(self.options)[place], None))
        self.column.addWidget(label(self.title, "muted"))
        self.column.addWidget(self.box)
        self.options: Mapping[str, str] = {}
        if get_origin(field.annotation) is Literal:
            self.fill({name: form.labels.get(name, name) for name in get_args(field.annotation)})
            widest = max(map(self.box.fontMetrics().horizontalAdvance, self.options.values()))
            self.box.setMinimumWidth(widest + _COMBO_FRAME + 1)

    def fill(self, options: Mapping[str, str]) -> None:
        if list(options.items()) != list(self.options.items()):
            self.options = options
            self.box.clear()
            self.box.addItems(list(options.values()))
            longest = max(options.values(), key=len, default="")
            width = self.box.fontMetrics().horizontalAdvance(longest) + 40
            self.box.view().setMinimumWidth(min(width, 480))

    def show_value(self, value: Any) -> None:
        self.box.setCurrentIndex(list(self.options).index(value))


class DataMenu(Menu):
    """Columns or classes. It shows the one in use, which a setting of None leaves to the node."""

    def show_value(self, value: Any) -> None:
        """The result says which is in use."""

    def offer(self, choice: Choice | None) -> None:
        self.applies = choice is not None
        if choice is not None:
            self.fill(choice.options)
            super().show_value(choice.current)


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
        keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(event.matches(key) for key in keys)
        ):
            return False  # they undo the workflow's edits, and not the typing in this box
        return super().event(event)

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
        self._value_when_on = form.when_on or 0.0
        self.switch = None if form.when_on is None else QCheckBox(self.title)
        self.box = _NumberBox()
        self.box.setAccessibleName(self.title)
        self.box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setKeyboardTracking(False)
        self.box.setDecimals(0 if self._is_whole else 4)
        self.box.setSuffix("%" if form.percent else "")
        self.box.setFixedSize(54 if form.slider else 96, _HEIGHT)
        self.box.valueChanged.connect(lambda shown: self._send(shown, None))
        self.slider = _Slider() if form.slider else None
        row = QHBoxLayout()
        row.setSpacing(8)
        if self.slider and form.slider:
            slider = self.slider
            slider.setAccessibleName(self.title)
            slider.setRange(*(round(end * self._unit) for end in form.slider))
            slider.valueChanged.connect(lambda shown: self._send(shown, slider.gesture))
            row.addWidget(slider, 1)
        row.addWidget(self.box, 0, Qt.AlignmentFlag.AlignLeft)
        if self.switch:
            self.switch.clicked.connect(lambda on: send(self._value_when_on if on else None, None))
        self.column.addWidget(self.switch or label(self.title, "muted"))
        self.column.addLayout(row)

    def _send(self, shown: float, gesture: object) -> None:
        self.send(round(shown) if self._is_whole else round(shown / self._unit, 10), gesture)

    def _limits(self) -> tuple[float, float]:
        low, high, step = -1e9, 1e9, 1 if self._is_whole else 1e-3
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
        is_on = value is not None
        self._value_when_on = value if is_on else self._value_when_on
        shown = self._value_when_on * self._unit
        with QSignalBlocker(self.box):
            # A box shows its special text when it is at its minimum.
            self.box.setRange(*(self._limits() if is_on else (shown, shown)))
            self.box.setSpecialValueText("" if is_on else "off")
            self.box.setValue(shown)
            self.box.setEnabled(is_on)
        if self.slider:
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(shown))
            restyle(self.slider, "off", not is_on)
        if self.switch:
            self.switch.setChecked(is_on)


def control_for(field: FieldInfo, form: Form, send: Send) -> Control:
    types = {field.annotation, *get_args(field.annotation)}
    if get_origin(field.annotation) is Literal:
        return Menu(field, form, send)
    kind = Switch if bool in types else DataMenu if str in types else Number
    return kind(field, form, send)
