"""The base of every panel: the generated form, some buttons and perhaps a view."""

import importlib
import importlib.util
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QButtonGroup,
    QGraphicsView,
    QHBoxLayout,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Widget
from satsuma.core.settings import Settings
from satsuma.widgets.kit.form import SettingsForm
from satsuma.widgets.kit.overrides import guard_overrides
from satsuma.widgets.kit.plain import label, tooltip
from satsuma.widgets.kit.theme import font, icon, px, theme

S = TypeVar("S", bound=Settings)
V = TypeVar("V")

_WIDE = 700
_SIDEBAR = 190
_WIDEST_ALONE = 230


class Panel(QWidget, Generic[S, V]):
    """Shows settings of type S and a result's view of type V. It only ever asks for edits.

    A widget's panel.py subclasses it, with `build` and `draw`.
    """

    edited = Signal(object, object)
    """The changed settings, and the gesture that they are part of."""

    allowed = Signal(str)
    """A place that the user has agreed to read from."""
    refused = Signal(str)
    """Why a gesture does nothing."""
    buttons_first = False
    buttons_need_a_view = True
    when_empty = ""
    """What stands in for the view when there is none, and no message either."""
    is_pictured = True
    """False keeps it out of reports, as it shows folders or a menu, and not results."""
    has_sidebar = True
    """False keeps the controls on top at any width, for a view that needs the width itself."""

    def __init__(self, widget: Widget) -> None:
        super().__init__()
        self.settings = cast(S, widget.settings())
        self.view: V | None = None
        self.folder: Callable[[], Path] = Path.home
        """Where a file dialog starts."""
        self._controls = QWidget(self)
        self._column = QBoxLayout(QBoxLayout.Direction.TopToBottom, self._controls)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(10)
        self.form = SettingsForm(widget.settings, self.edited.emit)
        self._bar = QWidget()
        self._buttons = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._bar)
        self._buttons.setContentsMargins(0, 0, 0, 0)
        self._buttons.setSpacing(6)
        self._tools = QHBoxLayout()
        self._tools.setSpacing(3)
        self._buttons.addStretch()
        self._column.addWidget(self.form)
        self._column.insertWidget(
            int(not self.buttons_first), self._bar, 0, Qt.AlignmentFlag.AlignBottom
        )
        self._column.addStretch()
        self._extras: list[QWidget] = []
        self.stage: QWidget | None = None
        self._placeholder = label(role="muted", wrap=True, face=font(15))
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(12)
        self._layout.addWidget(self._controls)
        self._layout.addWidget(self._placeholder, 1)
        self._placeholder.hide()
        self.build()
        if not self.has_stage:
            self._column.addWidget(label(f"{widget.description} F1 says more.", "muted", wrap=True))
        for view in self.findChildren(QAbstractScrollArea):
            if not view.accessibleName() and isinstance(view, QTableView | QGraphicsView):
                noun = "table" if isinstance(view, QTableView) else "plot"
                view.setAccessibleName(f"{widget.name} {noun}")

    def build(self) -> None:
        """Add the buttons and the view."""

    def draw(self, view: V) -> None:
        """Show a new result. Anything slow belongs in the node's run."""

    def redraw(self) -> None:
        if self.view is not None:
            self.draw(self.view)

    def settings_changed(self) -> None:
        """Update whatever shows `self.settings` outside the form."""

    def edit(self, gesture: object = None, /, **changes: Any) -> None:
        self.edited.emit(changes, gesture)

    def add_button(
        self,
        text: str,
        icon_name: str,
        tip: str,
        on_click: Callable[[], object],
        compact: bool = False,
    ) -> QPushButton:
        """A compact button is just its icon, in a row with others like it."""
        button = QPushButton(icon(icon_name, theme().ink), "" if compact else text)
        button.setAccessibleName(text)
        # A click takes no focus: a button that then disables itself would pass it to a stranger.
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setToolTip(tooltip(tip, heading=text))
        button.clicked.connect(lambda: on_click())
        if compact:
            button.setObjectName("tool")
            button.setIconSize(QSize(20, 20))
            if self._tools.count() == 0:
                self._buttons.insertLayout(self._buttons.count() - 1, self._tools)
            self._tools.addWidget(button)
        else:
            self._buttons.insertWidget(self._buttons.count() - 1, button)
        return button

    def add_tools(
        self, tools: Sequence[tuple[Any, str, str]], use: Callable[[Any], object]
    ) -> list[QPushButton]:
        """Buttons of which one is down, at first the first. Each is a name, an icon and a tip."""
        group, buttons = QButtonGroup(self), []
        for name, picture, tip in tools:
            buttons.append(
                self.add_button(name.capitalize(), picture, tip, partial(use, name), True)
            )
            buttons[-1].setCheckable(True)
            group.addButton(buttons[-1])
        buttons[0].setChecked(True)
        return buttons

    def add_note(self, note: QWidget) -> None:
        """Put something under the buttons."""
        self._column.insertWidget(self._column.count() - 1, note)

    def add_with_buttons(self, control: QWidget) -> None:
        self._buttons.insertWidget(self._buttons.count() - 1, control, 0)
        self._extras.append(control)

    def fold_controls(self, kept: Collection[str] | None) -> None:
        """Hide all but the controls of those settings. None shows them all."""
        self.form.only = kept
        for extra in self._extras:
            extra.setVisible(kept is None)
        self._arrange()

    def set_stage(self, *parts: tuple[QWidget, int]) -> None:
        """The view: parts from top to bottom, each with its share of the spare height."""
        self.stage = QWidget()
        column = QVBoxLayout(self.stage)
        column.setContentsMargins(0, 0, 0, 0)
        for part, stretch in parts:
            column.addWidget(part, stretch)
        self._layout.addWidget(self.stage, 1)

    @property
    def has_stage(self) -> bool:
        return self.stage is not None

    @property
    def has_view(self) -> bool:
        """False for a learner that could show something if it had data."""
        return self.has_stage and not (self.when_empty and self.view is None)

    @property
    def is_drawing(self) -> bool:
        """Whether another thread is still making a part of the picture."""
        return False

    @property
    def shows_messages(self) -> bool:
        return not self._placeholder.isHidden()

    def show_settings(self, settings: S) -> None:
        self.settings = settings
        self.form.show_settings(settings)
        self.settings_changed()
        self._arrange()

    def show_result(self, result: Result) -> None:
        """With no view to draw, the result's messages take its place."""
        self.view = result.view
        self.form.offer(result.choices)
        if self.stage is not None:
            words = "\n".join(message.text for message in result.messages)
            self._placeholder.setText(words or self.when_empty)
            self._placeholder.setVisible(self.view is None)
            self.stage.setVisible(self.view is not None)
        if self.view is not None:
            self.draw(self.view)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        """The controls stand beside the view where there is room, and above it otherwise."""
        fits_one_line = self.has_stage and len(self.form.shown) <= (
            1 if self.form.only is None else 2
        )
        is_idle = self.buttons_need_a_view and self.shows_messages
        has_buttons = self._buttons.count() > 1 and not is_idle
        self._bar.setVisible(has_buttons)
        beside = (
            self.has_stage
            and self.has_sidebar
            and self.form.only is None
            and self.width() >= px(_WIDE)
        )
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._layout.setDirection(across if beside else down)
        self._buttons.setDirection(down if beside else across)
        self._column.setDirection(across if fits_one_line and not beside else down)
        self._controls.setVisible(bool(self.form.shown) or has_buttons or not self.has_stage)
        is_one_line = fits_one_line and not beside
        self._column.setStretchFactor(self.form, int(is_one_line))
        self.form.setMaximumWidth(
            px(_WIDEST_ALONE) * len(self.form.shown) if is_one_line else 2**20
        )
        self._controls.setMinimumWidth(px(_SIDEBAR) if beside else 1)
        self._controls.setMaximumWidth(px(_SIDEBAR) if beside else 2**20)
        is_spread = self.has_stage and not beside and not fits_one_line
        self.form.spread_over(
            self.width()
            if is_spread
            else self.width() // 2 * (len(self.form.shown) == 2 and not beside and self.has_stage)
        )


def make_panel(widget: Widget) -> Panel[Any, Any]:
    """The widget's own panel, imported now, or else just its form."""
    name = f"{widget.package}.panel"
    if not widget.package or importlib.util.find_spec(name) is None:
        return Panel(widget)
    kind: type[Panel[Any, Any]] = importlib.import_module(name).PANEL
    guard_overrides()
    return kind(widget)
