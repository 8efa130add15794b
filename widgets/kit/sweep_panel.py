"""The panel of a widget that sweeps a setting: a plot with a marker to drag, or to play."""

import re
from typing import TypeVar

from satsuma.core import text
from satsuma.widgets.kit.drag_plot import DragPlot
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.player import Player
from satsuma.widgets.kit.text_box import TextBox
from satsuma.widgets.kit.theme import px, theme
from satsuma.widgets.sweeps import Sweep, SweepSettings

S = TypeVar("S", bound=SweepSettings)
V = TypeVar("V")


class SweepPanel(Panel[S, V]):
    """The values stand at 0, 1, 2 and so on, however unevenly they rise."""

    def build(self) -> None:
        self._sweep: Sweep | None = None
        self._place = 0
        self.legend, self.plot = Legend(), DragPlot("Curve")
        self.plot.dragged.connect(self._drag)
        self.plot.stepped.connect(lambda by: self._drag(self._place + by, 0, None))
        self.player = Player(self, "Moves the marker through the values.")
        self.add_button(
            "Best",
            "star-four-points-outline",
            "Puts the marker there.",
            lambda: self.edit(marker=None),
            True,
        )
        self.values = TextBox("Values")
        self.values.setPlaceholderText("Values, as in 1 2 5 10")
        self.values.setMinimumWidth(px(180))
        self.values.entered.connect(self._type_values)
        self.add_with_buttons(self.values)

    def _drag(self, x: float, y: float, gesture: object) -> None:
        if self._sweep:
            values = self._sweep.values
            self.edit(gesture, marker=values[min(max(round(x), 0), len(values) - 1)])

    def _type_values(self, words: str) -> None:
        numbers = re.findall(r"-?\d*\.?\d+(?:e-?\d{1,2})?", words)
        self.edit(values=[float(number[:30]) for number in numbers] or None)

    def settings_changed(self) -> None:
        self.values.show_text(" ".join(f"{value:g}" for value in self.settings.values or ()))

    def finish_plot(
        self, sweep: Sweep, place: int, bottom: float, top: float, headroom: float = 0
    ) -> None:
        """Adds the axis and the marker, which leaves that share of the height free."""
        self._sweep, self._place, last = sweep, place, len(sweep.values) - 1
        self.player.offer("marker", sweep.values)
        self.plot.add_lines([place, bottom, place, top - (top - bottom) * headroom], theme().ink, 2)
        self.plot.add_dots([place], [bottom + (top - bottom) * 0.025], theme().ink, 15, symbol="t1")
        self.plot.set_axis("bottom", text.as_noun(sweep.dial.title), names=sweep.names)
        self.plot.set_extent(-0.03 * last - 0.1, 1.03 * last + 0.1, bottom, top)
