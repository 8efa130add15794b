"""A button that steps a setting through some values."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QTimer

from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.theme import icon, theme

_STEP_MS = 650


class Player:
    """A whole run is one edit."""

    def __init__(self, panel: Panel[Any, Any], tip: str) -> None:
        self._panel, self._setting, self._gesture = panel, "", object()
        self._values: Sequence[float] = ()
        self.timer = QTimer(panel, interval=_STEP_MS)
        self.timer.timeout.connect(self._step)
        self._button = panel.add_button("Play", "play", tip, self._toggle, compact=True)

    def offer(self, setting: str, values: Sequence[float]) -> None:
        """The values rise."""
        self._setting, self._values = setting, values

    def _later(self) -> float | None:
        now = getattr(self._panel.settings, self._setting, None)
        return None if now is None else next((v for v in self._values if v > now), None)

    def _toggle(self) -> None:
        self._set_playing(bool(self._values) and not self.timer.isActive())
        if self.timer.isActive():
            self._gesture, later = object(), self._later()
            self._go_to(self._values[0] if later is None else later)

    def _step(self) -> None:
        if (later := self._later()) is None:
            self._set_playing(False)
        else:
            self._go_to(later)

    def _go_to(self, value: float) -> None:
        self._panel.edit(self._gesture, **{self._setting: value})

    def _set_playing(self, on: bool) -> None:
        (self.timer.start if on else self.timer.stop)()
        self._button.setIcon(icon("pause" if on else "play", theme().ink))
