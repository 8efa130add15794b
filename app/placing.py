"""Keeping what floats where it can be seen."""

from PySide6.QtCore import QPoint, QRect


def kept_inside(box: QRect, room: QRect) -> QPoint:
    """The nearest top left corner at which the box lies in the room."""
    return QPoint(
        max(room.left(), min(box.left(), room.right() + 1 - box.width())),
        max(room.top(), min(box.top(), room.bottom() + 1 - box.height())),
    )
