"""Pythagorean trees, side by side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from satsuma.core import TreeModel
from satsuma.core.arrays import Floats
from satsuma.core.learn.tree.pythagoras import Squares
from satsuma.widgets.kit.palette import tint
from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.plain import CENTRE, draw_text
from satsuma.widgets.kit.theme import font, theme
from satsuma.widgets.kit.tree_cards import Cards

_LABEL = 18


class Tile(NamedTuple):
    model: TreeModel
    squares: Squares
    label: str = ""
    is_picked: bool = False
    selected: frozenset[int] = frozenset()


class SquaresArea(QWidget):
    picked = Signal(int, object, bool)
    """The tile, the nodes that were hit (one or none), and whether they extend the selection."""

    def __init__(self) -> None:
        super().__init__()
        self._tiles: Sequence[tuple[Tile, Cards]] = ()
        self.setMinimumSize(200, 160)
        self.setAccessibleName("Squares")

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        self._tiles = [(tile, Cards(tile.model)) for tile in tiles]
        self.update()

    def box(self, place: int) -> QRectF:
        count = len(self._tiles)
        columns = max(
            range(1, count + 1),
            key=lambda n: min(self.width() / n, 1.2 * self.height() / math.ceil(count / n)),
        )
        width, height = self.width() / columns, self.height() / math.ceil(count / columns)
        return QRectF(place % columns * width, place // columns * height, width, height)

    def corners(self, place: int) -> Floats:
        """Those of each square of a tile, in pixels."""
        tile = self._tiles[place][0]
        box = self.box(place).adjusted(6, 6, -6, -6 - _LABEL * bool(tile.label))
        points = tile.squares.corners * (1, -1)
        low, high = points.min(axis=(0, 1)), points.max(axis=(0, 1))
        scale = min(np.array([box.width(), box.height()]) / (high - low))
        return np.asarray((points - (low + high) / 2) * scale + box.center().toTuple())

    def _hit(self, pixel: QPointF) -> tuple[int, list[int]] | None:
        for place, (tile, _) in enumerate(self._tiles):
            if self.box(place).contains(pixel):
                corners = self.corners(place)
                sides = np.roll(corners, -1, axis=1) - corners
                ahead = ((pixel.toTuple() - corners) * sides).sum(axis=2) >= 0
                return place, tile.squares.nodes[ahead.all(axis=1)][-1:].tolist()
        return None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            place, nodes = self._hit(QPointF(event.pos())) or (0, [])
            tip = self._tiles[place][1].tip(nodes[0]) if nodes else ""
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (hit := self._hit(event.position())):
            self.picked.emit(*hit, extends(event.modifiers()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (tile, cards) in enumerate(self._tiles):
                self._paint_tile(painter, place, tile, cards)

    def _paint_tile(self, painter: QPainter, place: int, tile: Tile, cards: Cards) -> None:
        box, edge = self.box(place).adjusted(2, 2, -2, -2), QPen(QColor(theme().surface), 0.7)
        if tile.is_picked:
            painter.setPen(QPen(QColor(theme().accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 8, 8)
        nodes, fills = tile.squares.nodes.tolist(), dict[float, QColor]()
        shapes = [QPolygonF([QPointF(*at) for at in one]) for one in self.corners(place).tolist()]
        painter.setPen(edge)
        for node, shape in zip(nodes, shapes, strict=True):
            if (look := cards.looks[node]) not in fills:
                colour, purity = cards.colour(node)
                fills[look] = tint(colour, 0.25 + 0.75 * purity)
            painter.setBrush(fills[look])
            painter.drawPolygon(shape)
        painter.setPen(QPen(QColor(theme().ink), 2.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for node in tile.selected.intersection(nodes):
            painter.drawPolygon(shapes[nodes.index(node)])
        box.setTop(box.bottom() - _LABEL - 2)
        draw_text(painter, box, tile.label, font(12), theme().muted, CENTRE)
