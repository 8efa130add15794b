"""The course of a link: one smooth curve, or a way around the cards that it would pass under."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from satsuma.core.arrays import Floats

_CLEARANCE = 15
_TURN = 34
_MOST_DETOURS = 4
_T = np.linspace(0, 1, 48)[1:-1, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * (1 - _T) ** 2 * _T, 3 * (1 - _T) * _T**2, _T**3])


def as_obstacles(cards: Iterable[QRectF]) -> Floats:
    """Left, top, right and bottom of each."""
    return np.array([(c.left(), c.top(), c.right(), c.bottom()) for c in cards]).reshape(-1, 4)


def course(start: QPointF, end: QPointF, obstacles: Floats) -> QPainterPath:
    path = QPainterPath(start)
    if (
        end.x() < start.x() - _CLEARANCE
    ):  # out to the right, back along a lane, and in from the left
        level, turn = _free_level(start, end, obstacles, end.x(), start.x()), QPointF(_TURN, 0)
        out, back = QPointF(start.x(), level), QPointF(end.x(), level)
        path.cubicTo(start + turn, out + turn, out)
        path.lineTo(back)
        path.cubicTo(back - turn, end - turn, end)
        return path
    for _ in range(_MOST_DETOURS):
        if (card := _first_hit(start, end, obstacles)) is None:
            break
        level = _free_level(start, end, obstacles, card[0], card[2])
        path.cubicTo(*_controls(start, QPointF(card[0] + 10, level)))
        start = QPointF(card[2] - 10, level)
        path.lineTo(start)
    path.cubicTo(*_controls(start, end))
    return path


def _controls(start: QPointF, end: QPointF) -> tuple[QPointF, QPointF, QPointF]:
    across, down = end.x() - start.x(), abs(end.y() - start.y())
    pull = QPointF(max(across * 0.5, min(down * 0.35, max(across * 0.9, _TURN))), 0)
    return start + pull, end - pull, end


def _first_hit(start: QPointF, end: QPointF, obstacles: Floats) -> Floats | None:
    """The first card between the ends that a plain curve would pass under."""
    between = obstacles[(obstacles[:, 0] > start.x() + 20) & (obstacles[:, 2] < end.x() - 20)]
    if len(between) == 0:
        return None
    points = np.array([(point.x(), point.y()) for point in (start, *_controls(start, end))])
    (x, y), (left, top, right, bottom) = (_BEZIER @ points).T[..., None], between.T
    hits = np.argwhere((x >= left - 4) & (x <= right + 4) & (y >= top - 4) & (y <= bottom + 4))
    return between[hits[0, 1]] if len(hits) else None


def _free_level(
    start: QPointF, end: QPointF, obstacles: Floats, left: float, right: float
) -> float:
    """The height nearest to the ends' middle at which no card stands from left to right."""
    _, top, _, bottom = obstacles[(obstacles[:, 0] < right) & (obstacles[:, 2] > left)].T
    middle = (start.y() + end.y()) / 2
    levels = np.concatenate([[middle], top - _CLEARANCE, bottom + _CLEARANCE])
    blocked = ((levels[:, None] > top - 10) & (levels[:, None] < bottom + 10)).any(axis=1)
    return float(levels[~blocked][np.abs(levels[~blocked] - middle).argmin()])
