"""A legend that stands outside a plot, so that it never hides a point."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from satsuma.core import Column
from satsuma.widgets.kit.palette import amount_colour, class_colour
from satsuma.widgets.kit.plain import draw_text, text_width
from satsuma.widgets.kit.theme import font, px, theme

_LINE = 20
_MOST_LINES = 3
_MARK = 17
_GAP = 12


class Key(NamedTuple):
    text: str
    colour: QColor | None = None
    """None makes it a heading."""
    shape: QPainterPath | None = None
    """One unit across, around the origin. None is a disc."""
    size: float = 11


def line_key(text: str, colour: QColor | str) -> Key:
    dash = QPainterPath()
    dash.addRect(-0.6, -0.1, 1.2, 0.2)
    return Key(text, QColor(colour), dash)


def ring_key(text: str, colour: QColor | str) -> Key:
    ring = QPainterPath()
    for radius in (0.58, 0.43):
        ring.addEllipse(QPointF(), radius, radius)
    return Key(text, QColor(colour), ring)


def class_keys(column: Column | None, names: Sequence[str]) -> list[Key]:
    if column is None:
        return []
    return [
        Key(column.name),
        *(Key(name, class_colour(column, at)) for at, name in enumerate(names)),
    ]


def amount_keys(column: Column, low: float, high: float) -> list[Key]:
    shares = (0, 0.25, 0.5, 0.75, 1) if high > low else (0,)
    steps = (Key(column.show(low + (high - low) * at, 3), amount_colour(at)) for at in shares)
    return [Key(column.name), *steps]


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.keys: Sequence[Key] = ()

    def show_keys(self, keys: Sequence[Key]) -> None:
        self.keys = keys
        self._fit()
        self.update()

    def _fit(self) -> None:
        self.setFixedHeight(round(max((box.bottom() for _, box in self._places()), default=0)))

    def _places(self) -> Iterator[tuple[Key, QRectF]]:
        x, line = 0.0, 0
        for place, key in enumerate(self.keys):
            width = min(text_width(key.text, font()) + 1, px(170)) + (_MARK if key.colour else 0)
            is_last_line = line == _MOST_LINES - 1
            if x and x + width > self.width() - (px(70) if is_last_line else 0):
                if is_last_line:
                    yield (
                        Key(f"+{len(self.keys) - place} more"),
                        QRectF(x, line * px(_LINE), px(70), px(_LINE)),
                    )
                    return
                x, line = 0, line + 1
            yield key, QRectF(x, line * px(_LINE), width, px(_LINE))
            x += width + _GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, box in self._places():
                if key.colour is None:
                    draw_text(painter, box, key.text, font(), theme().muted)
                    continue
                draw_text(painter, box.adjusted(_MARK, 0, 0, 0), key.text, font(), theme().ink)
                painter.save()
                painter.translate(box.left() + 6.5, box.center().y())
                painter.scale(key.size, key.size)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(key.colour)
                if key.shape is None:
                    painter.drawEllipse(QRectF(-0.5, -0.5, 1, 1))
                else:
                    painter.drawPath(key.shape)
                painter.restore()
