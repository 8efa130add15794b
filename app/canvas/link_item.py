"""A link's curve, in its port's colour, with a label where the choice of port matters."""

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from satsuma.app.canvas.ports import port_colour
from satsuma.widgets.kit.palette import translucent
from satsuma.widgets.kit.plain import CENTRE, draw_text, text_width
from satsuma.widgets.kit.theme import fixed_font, theme

_GRAB_WIDTH = 14
_LABEL_PIXELS = 12
_LINE = 16


class LinkItem(QGraphicsItem):
    def __init__(self, channel: type) -> None:
        super().__init__()
        self.channel = channel
        self.label = ""
        self.is_on = True
        self.is_empty = False
        self.is_at_fault = False
        self.is_targeted = False
        """A node that is being dragged would be spliced in here."""
        self.curve = QPainterPath()
        self._outline: QPainterPath | None = None

    def set_curve(self, curve: QPainterPath) -> None:
        if curve != self.curve:
            self.prepareGeometryChange()
            self.curve, self._outline = curve, None

    def boundingRect(self) -> QRectF:
        return self.curve.controlPointRect() + QMarginsF(8, 8, 8, 8)

    def shape(self) -> QPainterPath:
        if self._outline is None:
            stroker = QPainterPathStroker()
            stroker.setWidth(_GRAB_WIDTH)
            self._outline = stroker.createStroke(self.curve)
        return self._outline

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.isSelected() or self.is_targeted or self.is_at_fault:
            glow = (
                translucent(theme().error, 0.6)
                if self.is_at_fault
                else translucent(theme().accent, 0.45)
            )
            painter.setPen(QPen(glow, 9))
            painter.drawPath(self.curve)
        style = Qt.PenStyle.DashLine if self.is_empty else Qt.PenStyle.SolidLine
        painter.setPen(QPen(self._colour, 2.4, style if self.is_on else Qt.PenStyle.DotLine))
        painter.drawPath(self.curve)

    def paint_label(self, painter: QPainter) -> None:
        """Near the input, where links that leave one output together have parted."""
        lines = self.label.replace(" → ", "\n→ ").splitlines() if self.is_on else ["off"]
        face, length = fixed_font(_LABEL_PIXELS), self.curve.length()
        width = max(text_width(line, face) for line in lines) + 10
        pill = QRectF(0, 0, width, _LINE * len(lines) + 2)
        along = max(length / 2, length - width / 2 - 18)
        pill.moveCenter(self.curve.pointAtPercent(self.curve.percentAtLength(along)))
        pill.moveRight(min(pill.right(), self.curve.currentPosition().x() - 8))
        painter.setPen(QPen(self._colour, 1))
        painter.setBrush(QColor(theme().surface))
        painter.drawRoundedRect(pill, 8, 8)
        for place, line in enumerate(lines):
            row = QRectF(pill.left(), pill.top() + 1 + _LINE * place, pill.width(), _LINE)
            draw_text(painter, row, line, face, theme().ink, CENTRE)

    @property
    def _colour(self) -> QColor:
        return port_colour(self.channel) if self.is_on else QColor(theme().faint)
