"""A node's card: icon, title, result, ports, progress and a badge for messages."""

import functools
from collections.abc import Collection, Sequence

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from satsuma.app.canvas.ports import port_colour, port_shape
from satsuma.core.graph.linking import kind_name
from satsuma.core.graph.request import Status
from satsuma.core.graph.result import Level, Message
from satsuma.core.graph.runner import NodeState
from satsuma.core.graph.widget import Input, Port, Widget
from satsuma.widgets.kit.palette import category_colour, tint, translucent
from satsuma.widgets.kit.plain import CENTRE, draw_text, text_width, tooltip
from satsuma.widgets.kit.theme import fixed_font, icon, theme

CARD = QRectF(0, 0, 146, 88)
TITLE = QRectF(9, 41, CARD.width() - 18, 21)
_CAPTION = QRectF(8, 62, CARD.width() - 16, 19)
_ICON = QRectF(CARD.width() / 2 - 16, 8, 32, 32)
_FLAG = QRectF(4, -13, CARD.width() - 8, 19)
_PORT_RADIUS, _PORT_GAP, _PORT_REACH = 5.5, 22, 12


class NodeItem(QGraphicsItem):
    def __init__(self, node: str, widget: Widget | None, state: NodeState) -> None:
        super().__init__()
        self.node, self.widget, self.state = node, widget, state
        self.title = ""
        self.messages: Sequence[Message] = ()
        self.is_stressed = False
        self.linked: set[Port] = set()
        self.lit: Collection[Port] | None = None
        """While a link is dragged: the ports that it fits."""
        self.hovered: Port | None = None
        self.ports: dict[Port, QPointF] = {}
        for x, side in ((0, widget.inputs), (CARD.width(), widget.outputs)) if widget else ():
            for place, port in enumerate(side):
                self.ports[port] = QPointF(
                    x, CARD.center().y() + (place - (len(side) - 1) / 2) * _PORT_GAP
                )
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setZValue(1)

    def boundingRect(self) -> QRectF:
        return CARD + QMarginsF(14, 14, 14, 10)

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addRect(CARD)
        if self.flags_raised:
            path.addRect(_FLAG)
        return path

    def anchor(self, port: Port | None, is_output: bool) -> QPointF:
        """Where a link ends, in the scene. A port that this release lacks is mid-side."""
        middle = QPointF(CARD.width() * is_output, CARD.center().y())
        return self.pos() + (middle if port is None else self.ports[port])

    def port_at(self, point: QPointF) -> Port | None:
        offsets = {port: point - self.pos() - at for port, at in self.ports.items()}
        return next(
            (
                port
                for port, to in offsets.items()
                if abs(to.x()) <= _PORT_REACH and abs(to.y()) <= _PORT_GAP / 2
            ),
            None,
        )

    @property
    def flags_raised(self) -> list[Message]:
        """The messages that have a badge of their own."""
        return [message for message in self.messages if message.badge]

    def has_flag_at(self, point: QPointF) -> bool:
        return bool(self.flags_raised) and _FLAG.contains(point - self.pos())

    @property
    def caption(self) -> str:
        status, result, _, activity = self.state
        if activity:
            return activity.split()[0] + "…"
        return "Paused" if status is Status.PAUSED else result.caption or "Working…"

    def tip(self) -> str:
        messages = [message.text for message in self.messages]
        about = [self.widget.description] if self.widget and not messages else []
        return tooltip(self.state.activity or self.caption, *messages, *about, heading=self.title)

    @staticmethod
    def port_name(port: Port) -> str:
        kind = kind_name(port.type)
        about = [] if kind.endswith(port.name) else [kind]
        if isinstance(port, Input):
            about += ["any number"] * port.many + ["optional"] * (not port.required)
        return port.title + (f" ({', '.join(about)})" if about else "")

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        status, colours = self.state.status, theme()
        painter.setOpacity(0.45 if self.lit is not None and not self.lit else 1)
        painter.setPen(Qt.PenStyle.NoPen)
        if self.is_stressed:
            painter.setBrush(translucent(colours.accent, 0.28))
            painter.drawRoundedRect(CARD.adjusted(-8, -8, 8, 8), 18, 18)
        painter.setBrush(translucent("black", 0.06))
        painter.drawRoundedRect(CARD.adjusted(-1, 1, 1, 3), 12, 12)
        edge = QPen(QColor(colours.error if status is Status.ERROR else colours.strong_line), 1.2)
        painter.setPen(QPen(QColor(colours.accent), 2.5) if self.isSelected() else edge)
        painter.setBrush(QColor(colours.surface))
        painter.drawRoundedRect(CARD, 11, 11)
        zoom = option.levelOfDetailFromTransform(painter.worldTransform())
        self._paint_icon(painter, zoom)
        if zoom > 0.3:
            ink = {Status.OK: colours.ink, Status.ERROR: colours.error}.get(
                status, colours.faint if status.is_stale else colours.muted
            )
            draw_text(
                painter,
                TITLE,
                self.title,
                _fitting(self.title, TITLE.width(), 15, True),
                colours.ink,
                CENTRE,
            )
            draw_text(
                painter,
                _CAPTION,
                self.caption,
                _fitting(self.caption, _CAPTION.width(), 14, False),
                ink,
                CENTRE,
            )
            self._paint_ports(painter)
        if status is Status.RUNNING:
            self._paint_progress(painter)
        self._paint_badge(painter)
        self._paint_flag(painter)

    def _paint_icon(self, painter: QPainter, zoom: float) -> None:
        colour = category_colour(self.widget.category if self.widget else "")
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(colour, 0.14))
        painter.drawRoundedRect(_ICON, 9, 9)
        name = self.widget.icon if self.widget else "help"
        box = _ICON.adjusted(4, 4, -4, -4).toRect()
        if zoom > 0.7:
            icon(name, colour).paint(painter, box)
        else:  # so many cards are then in view that drawing each glyph would be slow
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(box, _small_icon(name, colour))

    def _paint_ports(self, painter: QPainter) -> None:
        for port, centre in self.ports.items():
            colour, is_lit = port_colour(port.type), port in (self.lit or ())
            if is_lit or port is self.hovered:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(translucent(colour, 0.35))
                painter.drawEllipse(centre, 13, 13)
            painter.setPen(QPen(colour, 1.8))
            painter.setBrush(colour if is_lit or port in self.linked else QColor(theme().surface))
            painter.drawPath(port_shape(port.type, centre, _PORT_RADIUS + is_lit))

    def _paint_progress(self, painter: QPainter) -> None:
        track = QRectF(14, CARD.bottom() - 6, CARD.width() - 28, 3)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, share in (
            (theme().line, 1),
            (theme().accent, max(self.state.progress or 0, 0.04)),
        ):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(
                QRectF(track.x(), track.y(), track.width() * share, 3), 1.5, 1.5
            )

    def _paint_flag(self, painter: QPainter) -> None:
        if labels := list(dict.fromkeys(m.badge.label for m in self.messages if m.badge)):
            words = labels[0] + f" +{len(labels) - 1}" * (len(labels) > 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme().error))
            painter.drawRoundedRect(_FLAG, 9.5, 9.5)
            box = _FLAG.adjusted(3, 0, -3, 0)
            draw_text(
                painter, box, words, _fitting(words, box.width(), 13, True), theme().surface, CENTRE
            )

    def _paint_badge(self, painter: QPainter) -> None:
        level = max((message.level for message in self.messages if not message.badge), default=None)
        if level is None or self.state.status is Status.WAITING:
            return
        badge = QRectF(CARD.right() - 25, 7, 18, 18)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor((theme().faint, theme().warning, theme().error)[level]))
        painter.drawEllipse(badge)
        draw_text(
            painter,
            badge,
            "i" if level is Level.INFO else "!",
            fixed_font(13, True),
            theme().surface,
            CENTRE,
        )


@functools.cache
def _small_icon(name: str, colour: str) -> QPixmap:
    return icon(name, colour).pixmap(24, 24)


@functools.lru_cache(maxsize=4_000)
def _fitting(words: str, width: float, pixels: int, bold: bool) -> QFont:
    """A little smaller is better than cut short."""
    faces = [fixed_font(size, bold) for size in (*range(pixels, 10, -1), 11, 11)]
    faces[-2].setStretch(90)
    faces[-1].setStretch(80)
    return next((face for face in faces if text_width(words, face) <= width), faces[-3])
