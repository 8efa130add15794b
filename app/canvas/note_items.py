"""Text notes and arrows."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
    QTextCursor,
)
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsTextItem,
    QStyle,
    QStyleOptionGraphicsItem,
    QWidget,
)

from satsuma.core.graph.edits import snapped
from satsuma.core.graph.workflow import Arrow, NoteColour, TextNote
from satsuma.widgets.kit.palette import mix
from satsuma.widgets.kit.theme import fixed_font, theme

_HANDLE = 5
_COLOURS = {"blue": "#2f80c9", "green": "#1f9d6e"}


def note_colour(name: NoteColour) -> QColor:
    themed = {"grey": theme().faint, "orange": theme().accent, "red": theme().error}
    return QColor((themed | _COLOURS)[name])


def _paint_handles(painter: QPainter, handles: dict[str, QPointF]) -> None:
    painter.setPen(QPen(QColor(theme().accent), 1.8))
    painter.setBrush(QColor(theme().surface))
    for centre in handles.values():
        painter.drawEllipse(centre, _HANDLE, _HANDLE)


class TextItem(QGraphicsTextItem):
    def __init__(self, note: TextNote) -> None:
        super().__init__()
        self.note = note
        self._on_written: Callable[[str], None] | None = None
        self.document().setDocumentMargin(8)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setZValue(-1)
        self.show_note(note)

    def show_note(self, note: TextNote) -> None:
        self.note = note
        self.setPos(*note.position)
        self.setFont(fixed_font(note.size))
        self.setDefaultTextColor(QColor(theme().ink))
        self.setTextWidth(note.width)
        if note.text != self.toPlainText() and not self.is_editing:
            self.setPlainText(note.text)
        self.update()

    def handles(self) -> dict[str, QPointF]:
        return {"width": QPointF(self.note.width - _HANDLE - 1, self.boundingRect().height() / 2)}

    def dragged(self, handle: str, to: QPointF) -> TextNote:
        return self.note.model_copy(
            update={"width": float(min(max(round(to.x() - self.x()), 60), 5_000))}
        )

    @property
    def is_editing(self) -> bool:
        return self._on_written is not None

    def edit(self, on_written: Callable[[str], None]) -> None:
        self._on_written = on_written
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextEditorInteraction)
        self.setFocus()
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        self.setTextCursor(cursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearFocus()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._on_written and event.reason() != Qt.FocusReason.PopupFocusReason:
            on_written, self._on_written = self._on_written, None
            self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
            written = self.toPlainText()
            self.setPlainText(written)  # drops any formatting that was pasted in
            on_written(written)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        is_active = self.isSelected() or self.is_editing
        painter.setPen(QPen(QColor(theme().accent), 1.5) if is_active else Qt.PenStyle.NoPen)
        painter.setBrush(mix(QColor(theme().canvas), note_colour(self.note.color), 0.14))
        painter.drawRoundedRect(self.boundingRect().adjusted(1, 1, -1, -1), 8, 8)
        plain = QStyleOptionGraphicsItem(option)
        plain.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        super().paint(painter, plain, widget)  # type: ignore[arg-type]
        if self.isSelected():
            _paint_handles(painter, self.handles())


class ArrowItem(QGraphicsItem):
    def __init__(self, note: Arrow) -> None:
        super().__init__()
        self.note = note
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setZValue(2)
        self.show_note(note)

    def show_note(self, note: Arrow) -> None:
        self.prepareGeometryChange()
        self.note = note
        self.setPos(*note.start)

    def handles(self) -> dict[str, QPointF]:
        return {"start": QPointF(), "end": QPointF(*self.note.end) - QPointF(*self.note.start)}

    def dragged(self, handle: str, to: QPointF) -> Arrow:
        return self.note.model_copy(update={handle: snapped(to.x(), to.y())})

    def boundingRect(self) -> QRectF:
        return QRectF(*self.handles().values()).normalized() + QMarginsF(16, 16, 16, 16)

    def shape(self) -> QPainterPath:
        line, stroker = QPainterPath(), QPainterPathStroker()
        line.lineTo(self.handles()["end"])
        stroker.setWidth(14)
        return stroker.createStroke(line)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        tip, colour = self.handles()["end"], note_colour(self.note.color)
        back = QLineF(tip, QPointF()).angle()
        neck, *barbs = (
            tip + QLineF.fromPolar(size, back + turn).p2()
            for size, turn in ((10, 0), (15, 26), (15, -26))
        )
        painter.setPen(QPen(colour, 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(), neck)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([tip, *barbs]))
        if self.isSelected():
            _paint_handles(painter, self.handles())


NoteItem = TextItem | ArrowItem
