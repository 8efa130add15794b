"""The controls of a form. That for numbers is in number_control.py."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QStyle,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from satsuma.core.graph.result import Choice
from satsuma.core.settings import Form
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.picking import repick
from satsuma.widgets.kit.plain import LEFT, label, tooltip
from satsuma.widgets.kit.text_box import TextBox
from satsuma.widgets.kit.theme import px, theme

Send = Callable[[Any, object], None]
"""Takes the new value, and the gesture that it is part of."""

HEIGHT = 28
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
        self.box.setMinimumHeight(px(HEIGHT))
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
        self.box.setFixedHeight(px(HEIGHT))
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
        self.box.setCurrentIndex(list(self.options).index(value) if value in self.options else -1)

    def offer(self, choice: Choice | None) -> None:
        if choice is not None:
            self.fill(choice.options)


class DataMenu(Menu):
    """Columns or classes. It shows the one in use, which a setting of None leaves to the node."""

    def show_value(self, value: Any) -> None:
        """The result says which is in use."""

    def offer(self, choice: Choice | None) -> None:
        self.applies = choice is not None
        super().offer(choice)
        if choice is not None:
            super().show_value(choice.current)


class Text(Control):
    def __init__(self, field: FieldInfo, form: Form, send: Send) -> None:
        super().__init__(field, form, send)
        self.box = TextBox(self.title)
        self.box.setFixedHeight(px(HEIGHT))
        self.box.entered.connect(lambda words: send(words, None))
        self.column.addWidget(label(self.title, "muted"))
        self.column.addWidget(self.box)

    def show_value(self, value: Any) -> None:
        self.box.show_text(value)


class Checklist(Control):
    """Any number of the options that the data give."""

    def __init__(self, field: FieldInfo, form: Form, send: Send) -> None:
        super().__init__(field, form, send)
        self._options: list[str] = []
        self._ticked: tuple[str, ...] = ()
        self.grid = Grid(fit_height=4)
        self.grid.setAccessibleName(self.title)
        self.grid.horizontalHeader().hide()
        self.grid.horizontalHeader().setStretchLastSection(True)
        self.grid.chosen.connect(
            lambda row, *_: send(tuple(repick(self._ticked, [self._options[row]], True)), None)
        )
        self.column.addWidget(label(self.title, "muted"))
        self.column.addWidget(self.grid)

    def show_value(self, value: Any) -> None:
        self._ticked = value
        self.grid.viewport().update()

    def offer(self, choice: Choice | None) -> None:
        self.applies, self._options = choice is not None, list(choice.options if choice else ())
        options = self._options

        def cell(row: int, column: int) -> Cell:
            is_on = options[row] in self._ticked
            return Cell(
                f"{'☑' if is_on else '☐'} {options[row]}",
                LEFT,
                fill=QColor(theme().wash) if is_on else None,
            )

        self.grid.show_cells(len(options), [Heading("")], cell)
        self.grid.setMinimumHeight(self.grid.sizeHint().height())
