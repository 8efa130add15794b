"""Painting the visible part of a tree."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from satsuma.core.arrays import Ints
from satsuma.widgets.kit.palette import tint
from satsuma.widgets.kit.plain import CENTRE, draw_text, text_width
from satsuma.widgets.kit.theme import fixed_font, theme
from satsuma.widgets.kit.tree_cards import TEXT, Cards
from satsuma.widgets.visualize.tree_viewer.frame import Frame

_HANDLE = 7


def handle_of(frame: Frame, place: int) -> QRectF:
    """The button that folds and unfolds a node."""
    centre, reach = frame.box(place).bottomRight() - QPointF(4, 1), QPointF(_HANDLE, _HANDLE)
    return QRectF(centre - reach, centre + reach)


def paint_tree(
    painter: QPainter,
    frame: Frame,
    cards: Cards,
    selected: frozenset[int],
    lit: list[int],
    hovered: int | None,
) -> None:
    layout, is_leaf = frame.layout, cards.model.tree.is_leaf
    width, height = frame.size.width(), frame.size.height()
    in_rows = (frame.top + frame.height >= 0) & (frame.top - frame.steps[1] <= height)
    visible = np.flatnonzero(in_rows & (np.abs(frame.x - width / 2) <= (width + frame.width) / 2))
    parent_x = frame.x[layout.parent]
    crossing = (np.minimum(frame.x, parent_x) <= width) & (np.maximum(frame.x, parent_x) >= 0)
    edges = np.flatnonzero(in_rows & crossing & (layout.depth > 0))
    on_path = np.isin(layout.nodes, lit)
    painter.setOpacity(0.4 if lit else 1)
    _paint_edges(painter, frame, cards, edges)
    _paint_slivers(painter, frame, cards, visible[~frame.is_card(visible)])
    painter.setOpacity(1)
    _paint_edges(painter, frame, cards, edges[on_path[edges]], theme().accent)
    for place in visible[frame.is_card(visible)].tolist():
        painter.setOpacity(1 if on_path[place] or not lit else 0.4)
        node = int(layout.nodes[place])
        box = frame.box(place, is_leaf[node])
        cards.paint(painter, node, box, frame.scale, frame.lines)
        if node:
            _paint_answer(painter, frame, box, cards.answer(node))
        if layout.is_folded[place] or (place == hovered and not is_leaf[node]):
            _paint_handle(painter, handle_of(frame, place), bool(layout.is_folded[place]))
    painter.setOpacity(1)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(theme().accent), 3))
    for place in visible[np.isin(layout.nodes[visible], [*selected, *lit[-1:]])].tolist():
        box = frame.box(place, is_leaf[layout.nodes[place]])
        painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), 6, 6)


def _thinned(frame: Frame, places: Ints) -> Ints:
    """One of each run of nodes that fall on the same two pixels."""
    cells = np.floor(frame.top[places] / 2) * 2**32 + np.floor(frame.x[places] / 2)
    return places[np.sort(np.unique(cells, return_index=True)[1])]


def _paint_edges(
    painter: QPainter, frame: Frame, cards: Cards, edges: Ints, colour: str = ""
) -> None:
    """An edge into a card is as thick as its share of the data."""
    start_x = frame.x[frame.layout.parent]
    start_y = frame.top - frame.steps[1] + frame.height
    thin = _thinned(frame, edges[~frame.is_card(edges)])
    ends = np.column_stack([start_x[thin], start_y[thin], frame.x[thin], frame.top[thin]])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(thin) < 2_000)
    painter.setPen(QPen(QColor(colour), 2.5) if colour else QPen(tint(theme().faint, 0.6), 1))
    painter.drawLines([QLineF(*line) for line in ends.tolist()])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for place in edges[frame.is_card(edges)].tolist():
        share = cards.nodes["size"][frame.layout.nodes[place]] / len(cards.model.data)
        start, end = (
            QPointF(start_x[place], start_y[place]),
            QPointF(frame.x[place], frame.top[place]),
        )
        bend = QPointF(0, (end.y() - start.y()) * 0.6)
        path = QPainterPath(start)
        path.cubicTo(start + bend, end - bend * 1.4, end)
        pen = QPen(
            QColor(colour or tint(theme().faint, 0.75)),
            1.2 + bool(colour) + share * min(7 * frame.scale, bend.y()),
        )
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawPath(path)


def _paint_slivers(painter: QPainter, frame: Frame, cards: Cards, places: Ints) -> None:
    places = _thinned(frame, places)
    nodes, widths = frame.layout.nodes[places], frame.width[places]
    boxes = np.column_stack([frame.x[places] - widths / 2, frame.top[places], widths])
    looks, height = cards.looks[nodes], frame.height
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    for look, first in zip(*np.unique(looks, return_index=True), strict=True):
        colour, purity = cards.colour(nodes[first])
        painter.setBrush(tint(colour, 0.3 + 0.7 * purity))
        painter.drawRects([QRectF(x, y, w, height) for x, y, w in boxes[looks == look].tolist()])


def _paint_answer(painter: QPainter, frame: Frame, card: QRectF, answer: str) -> None:
    face, height = fixed_font(TEXT * frame.scale), 15 * frame.scale
    if frame.steps[1] - frame.height < height + 2:
        return
    width = min(text_width(answer, face) + 8, card.width() + 4)
    pill = QRectF(card.center().x() - width / 2, card.top() - height - 1.5, width, height)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme().surface))
    painter.drawRoundedRect(pill, 5, 5)
    draw_text(painter, pill, answer, face, theme().ink, CENTRE)


def _paint_handle(painter: QPainter, box: QRectF, is_folded: bool) -> None:
    painter.setPen(QPen(QColor(theme().muted), 1.3))
    painter.setBrush(QColor(theme().surface))
    painter.drawEllipse(box)
    for arm in (QPointF(3.5, 0), QPointF(0, 3.5))[: 1 + is_folded]:
        painter.drawLine(box.center() - arm, box.center() + arm)
