"""Named amounts as bars."""

import math
from collections.abc import Sequence

from PySide6.QtGui import QColor

from satsuma.core import Column, text
from satsuma.core.explain.reasons import Reason
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour, tint
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.theme import theme

_BAR_ROOM = " " * 12


def show_reasons(
    grid: Grid, reasons: Sequence[Reason], headings: Sequence[str], target: Column | None = None
) -> None:
    """The headings are for the name, the detail and the value. An empty one hides its column."""
    largest = max((abs(reason.value) for reason in reasons), default=0) or 1
    decimals = max(2 - math.floor(math.log10(largest)), 0) if 1e-3 < largest < 1e6 else None
    places = [place for place, heading in enumerate(headings) if heading]

    def cell(row: int, column: int) -> Cell:
        name, value, detail, favours = reasons[row]
        if places[column] < 2:
            return Cell((name, detail)[places[column]], LEFT, ink=theme().muted if column else None)
        plain = QColor(theme().faint if value < 0 or (target and target.values) else theme().accent)
        colour = plain if favours is None else class_colour(target, favours)
        shown = text.number(value, 3) if decimals is None else text.score(value, decimals)
        shown = f"{value:,}" if isinstance(value, int) else shown
        return Cell(shown + _BAR_ROOM, LEFT, bar=(abs(value) / largest, tint(colour, 0.45)))

    grid.show_cells(len(reasons), [Heading(headings[at], align=LEFT) for at in places], cell)
