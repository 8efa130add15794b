"""Where a tree's nodes fall on screen.

Width and height zoom apart, and each node takes the room that it has. So the top of a huge tree
stays readable while its crowded levels shrink to slivers.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize

from satsuma.core.arrays import Floats, Ints
from satsuma.core.learn.tree.layout import TreeLayout
from satsuma.widgets.kit import tree_cards as cards

PITCH = 136
WIDTH = 126
LEVEL = cards.HEIGHT + 34
MARGIN = 8
_SMALLEST_TEXT, _LARGEST_FIT, _LARGEST = 0.86, 1.3, 2.5
_NARROWEST_CARD, _WIDEST = 38, 160


@dataclass(frozen=True, eq=False)
class Frame:
    layout: TreeLayout
    size: QSize
    zoom: float = 1
    """1 fits the whole tree."""
    focus: tuple[float, float] = (0, 0)
    """The layout's (x, depth) that is at the top left corner."""

    @cached_property
    def _fit(self) -> tuple[float, float]:
        across = (self.size.width() - 2 * MARGIN) / (self.layout.width * PITCH)
        down = (self.size.height() - 2 * MARGIN) / ((self.layout.levels - 0.25) * LEVEL)
        return max(across, 1e-9), max(down, 1e-9)

    @property
    def closest_zoom(self) -> float:
        return _LARGEST / min(*self._fit, _LARGEST_FIT)

    @cached_property
    def steps(self) -> tuple[float, float]:
        """The pixels for one unit of x, and for one level."""
        both = min(*self._fit, _LARGEST_FIT) * self.zoom
        across, down = (min(fit * self.zoom, max(both, 1.0)) for fit in self._fit)
        return across * PITCH, down * LEVEL

    @cached_property
    def scale(self) -> float:
        """Of the text, which never gets too small to read."""
        return max(min(self.steps[0] / PITCH, self.steps[1] / LEVEL), _SMALLEST_TEXT)

    @cached_property
    def lines(self) -> int:
        """How many lines of text a card has the height for."""
        level = self.steps[1] / self.scale
        for lines in (4, 3, 2):
            if level >= self._height(lines) + 20:
                return lines
        return int(level >= cards.LINE)

    @staticmethod
    def _height(lines: int) -> float:
        return lines * cards.LINE + (cards.BAR + 2 * cards.PAD if lines > 1 else 1)

    @property
    def height(self) -> float:
        return (
            min(self._height(self.lines) * self.scale, self.steps[1] - 2)
            if self.lines
            else max(self.steps[1] * 0.6, 1.5)
        )

    @cached_property
    def corner(self) -> QPointF:
        """Where the layout's origin is: centred if the tree fits, and never leaving a void."""
        spare = self.size.width() - self.layout.width * self.steps[0]
        left = (
            spare / 2
            if spare >= 0
            else max(min(-self.focus[0] * self.steps[0], MARGIN), spare - MARGIN)
        )
        spare = self.size.height() - (self.layout.levels - 0.25) * self.steps[1] - MARGIN
        return QPointF(left, min(max(-self.focus[1] * self.steps[1], spare), MARGIN))

    @cached_property
    def x(self) -> Floats:
        return self.layout.x * self.steps[0] + self.corner.x()

    @cached_property
    def top(self) -> Floats:
        return np.asarray(self.layout.depth * self.steps[1] + self.corner.y())

    @cached_property
    def width(self) -> Floats:
        room = self.layout.room * self.steps[0]
        inside = self.layout.width * self.steps[0] / 2
        # At the tree's sides a card may only spread into the view's spare width.
        edge = (
            inside - np.abs(self.layout.x * self.steps[0] - inside) + max(self.corner.x(), MARGIN)
        )
        return np.asarray(
            np.clip(np.minimum(room * WIDTH / PITCH, 2 * edge - 2), 1.5, _WIDEST * self.scale)
        )

    def is_card(self, places: Ints) -> np.ndarray:
        return (self.width[places] >= _NARROWEST_CARD) & (self.lines > 0)

    def box(self, place: int, is_leaf: bool = False) -> QRectF:
        """A leaf has no question, so its full card is a line shorter."""
        is_short = is_leaf and self.lines == 4 and self.width[place] >= _NARROWEST_CARD
        height = self.height - is_short * cards.LINE * self.scale
        return QRectF(
            self.x[place] - self.width[place] / 2, self.top[place], self.width[place], height
        )

    def place_at(self, pixel: QPointF) -> int | None:
        level = np.flatnonzero(
            (self.top - 2 <= pixel.y()) & (pixel.y() <= self.top + self.height + 8)
        )
        outside = np.abs(self.x[level] - pixel.x()) - self.width[level] / 2
        return int(level[outside.argmin()]) if len(level) and outside.min() <= 2 else None

    def nearest_node(self, pixel: QPointF) -> QPointF:
        """The middle of the node that is nearest to a pixel."""
        middles = self.top + self.height / 2
        place = np.hypot(self.x - pixel.x(), middles - pixel.y()).argmin()
        return QPointF(self.x[place], middles[place])

    def spot(self, pixel: QPointF) -> tuple[float, float]:
        """The layout's (x, depth) under a pixel."""
        offset = pixel - self.corner
        return offset.x() / self.steps[0], offset.y() / self.steps[1]

    def holding(self, spot: tuple[float, float], pixel: QPointF, zoom: float) -> "Frame":
        """The frame at that zoom in which the spot lies under the pixel."""
        zoom = max(1.0, min(zoom, self.closest_zoom))
        across, down = Frame(self.layout, self.size, zoom).steps
        focus = spot[0] - pixel.x() / across, spot[1] - pixel.y() / down
        return Frame(self.layout, self.size, zoom, focus)
