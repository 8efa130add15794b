"""A table of cells that are made only when they are on screen."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from satsuma.core.arrays import Floats, Ints
from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.plain import RIGHT, draw_text, text_width, tooltip
from satsuma.widgets.kit.text_box import InlineEditor
from satsuma.widgets.kit.theme import font, px, theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROW_HEIGHT = 24
_PAD = 7
_SWATCH = 15
_HISTOGRAM = 100
_WIDEST = 240
_MOST_SLACK = 130
_MOST_NARROWED, _NARROWEST = 6, 66
# Widths come from this many rows of this many columns, however large the table is.
_SAMPLED_ROWS, _SAMPLED_COLUMNS = 24, 48


class Cell(NamedTuple):
    text: str = ""
    align: Qt.AlignmentFlag = RIGHT
    bold: bool = False
    ink: str | None = None
    fill: QColor | None = None
    swatch: QColor | None = None
    bar: tuple[float, QColor] | None = None
    """The share of the cell that is filled, and its colour."""
    mark: str | None = None
    """A sign at the right end. An empty one keeps its place free."""
    corner: str = ""
    outlined: bool = False
    tip: str = ""
    elide_end: bool = False
    histogram: tuple[Ints, Sequence[QColor]] | None = None
    """Counts, groups by bins, and each group's colour."""
    curve: Floats | None = None
    """Points as x and y from 0 to 1. The lowest gets a dot."""


class Heading(NamedTuple):
    text: str
    tip: str = ""
    align: Qt.AlignmentFlag = RIGHT


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows = 0
        self.width_of = parent.columnWidth
        self.headings: Sequence[Heading] = ()
        self.cell: Callable[[int, int], Cell] = lambda row, column: Cell()
        self.row_heading: Callable[[int], str] | None = None

    def rowCount(self, parent: Index | None = None) -> int:
        return self.rows

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        cell = self.cell(index.row(), index.column())
        if role == Role.ToolTipRole:
            return tooltip(cell.tip or (cell.text if len(cell.text) > 8 else ""))
        return cell.text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self.row_heading(section) if role == 0 and self.row_heading else None
        if not 0 <= section < len(self.headings):
            return None
        heading = self.headings[section]
        if role == Role.ToolTipRole:
            return tooltip(heading.tip, heading=heading.text)
        if role == Role.TextAlignmentRole:
            return heading.align
        if role != Role.DisplayRole:
            return None
        # Qt would shorten a heading of two lines as if it were one.
        metrics, middle = QFontMetrics(font()), Qt.TextElideMode.ElideMiddle
        lines = heading.text.split("\n")[:3]
        room = self.width_of(section) - 2 * _PAD + 2
        return "\n".join(metrics.elidedText(line, middle, room) for line in lines)


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self._grid.cell(index.row(), index.column()), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if cell.fill:
            painter.fillRect(box, cell.fill)
        if cell.bar:
            track = box.adjusted(3, 3, -3, -3)
            track.setWidth(track.width() * min(max(cell.bar[0], 0), 1))
            painter.setBrush(cell.bar[1])
            painter.drawRoundedRect(track, 3, 3)
        if cell.histogram:
            _paint_histogram(painter, box.adjusted(_PAD, 4, -_PAD, -4), *cell.histogram)
        if cell.curve is not None:
            _paint_curve(painter, box.adjusted(_PAD, 4, -_PAD, -4), cell.curve)
        words = box.adjusted(_PAD, 0, -_PAD, 0)
        if cell.swatch:
            painter.setBrush(cell.swatch)
            painter.drawEllipse(QRectF(words.left(), box.center().y() - 4.5, 9, 9))
            words.adjust(_SWATCH, 0, 0, 0)
        if cell.mark is not None:
            draw_text(
                painter, words, cell.mark, font(16, bold=True), cell.ink or theme().ink, RIGHT
            )
            words.adjust(0, 0, -_SWATCH, 0)
        face = self._grid.faces[cell.bold]
        draw_text(
            painter, words, cell.text, face, cell.ink or theme().ink, cell.align, cell.elide_end
        )
        if cell.corner:
            corner = QRectF(box.left() + 5, box.top() + 3, 30, 13)
            draw_text(painter, corner, cell.corner, font(11, bold=True), theme().muted)
        if self._grid.shows_cursor and option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(theme().ink), 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box.adjusted(1.5, 1.5, -1.5, -1.5))
        if cell.outlined:
            painter.setPen(QPen(QColor(theme().accent), 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 4, 4)
        painter.restore()


def _paint_histogram(
    painter: QPainter, box: QRectF, counts: Ints, colours: Sequence[QColor]
) -> None:
    width = box.width() / max(counts.shape[1], 1)
    heights = counts * box.height() / counts.sum(axis=0).max(initial=1)
    tops = box.bottom() - heights.cumsum(axis=0)
    for group, at in zip(*counts.nonzero(), strict=True):
        bar = QRectF(box.left() + at * width, tops[group, at], width * 0.88, heights[group, at])
        painter.fillRect(bar, colours[group])


def _paint_curve(painter: QPainter, box: QRectF, points: Floats) -> None:
    places = [
        QPointF(box.left() + x * box.width(), box.bottom() - y * box.height()) for x, y in points
    ]
    painter.setPen(QPen(QColor(theme().muted), 1.4))
    painter.drawPolyline(places)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme().accent))
    painter.drawEllipse(places[points[:, 1].argmin()], 2.8, 2.8)


class Grid(QTableView):
    """It keeps no selection of its own: a selection is a setting, and the cells show it."""

    chosen = Signal(int, int, bool)
    """The row and column that were pressed or stepped to, and whether with Ctrl or Shift."""

    def __init__(self, fit_height: int = 0, text_pixels: int = 13, widest: int = _WIDEST) -> None:
        """With `fit_height`, it is as tall as its rows, up to that many.

        A column takes at most `widest` pixels, unless there are some to spare.
        """
        super().__init__()
        self.faces = font(text_pixels), font(text_pixels, bold=True)
        self.shows_cursor = True
        """Until the mouse is used, which needs none."""
        self._fit_height = fit_height
        self._widths: list[float] = []
        self._cells = _Model(self)
        self._widest = px(widest)
        self.setModel(self._cells)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultAlignment(RIGHT)
        self.verticalHeader().setMinimumSectionSize(ROW_HEIGHT)
        self.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT))
        self.verticalHeader().setMaximumWidth(_WIDEST // 2)

    @property
    def headings(self) -> Sequence[Heading]:
        return self._cells.headings

    def cell(self, row: int, column: int) -> Cell:
        return self._cells.cell(row, column)

    def show_cells(
        self,
        rows: int,
        headings: Sequence[Heading],
        cell: Callable[[int, int], Cell],
        row_heading: Callable[[int], str] | None = None,
    ) -> None:
        model = self._cells
        reshaped = (rows, len(headings)) != (model.rows, len(model.headings))
        renamed = reshaped or list(headings) != list(model.headings)
        if reshaped:
            model.beginResetModel()
        model.rows, model.headings, model.cell, model.row_heading = (
            rows,
            headings,
            cell,
            row_heading,
        )
        if reshaped:
            model.endResetModel()
        self.verticalHeader().setVisible(row_heading is not None)
        if renamed or rows <= _SAMPLED_ROWS:
            self._widths = [self._natural_width(column) for column in range(len(headings))]
            model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, max(len(headings) - 1, 0))
            self._spread_columns()
        model.headerDataChanged.emit(Qt.Orientation.Vertical, 0, 0)
        self.verticalHeader().viewport().update()
        self.viewport().update()
        self.updateGeometry()

    def type_over(self, index: Index, words: str, on_done: Callable[[str], None]) -> None:
        InlineEditor(self, words, self.visualRect(index).translated(self.viewport().pos()), on_done)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.shows_cursor = False
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid():
            self.chosen.emit(index.row(), index.column(), extends(event.modifiers()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before, self.shows_cursor = self.currentIndex(), True
        super().keyPressEvent(event)
        index = self.currentIndex()
        if index.isValid() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit(index)
        if index.isValid() and (index != before or event.key() == Qt.Key.Key_Space):
            self.chosen.emit(index.row(), index.column(), extends(event.modifiers()))

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row."""

    def sizeHint(self) -> QSize:
        if not self._fit_height:
            return QSize(200, 4 * ROW_HEIGHT)
        rows = min(self._cells.rows, self._fit_height) * self.verticalHeader().defaultSectionSize()
        header = (
            0 if self.horizontalHeader().isHidden() else self.horizontalHeader().sizeHint().height()
        )
        return QSize(
            200,
            header
            + rows
            + (12 if self.horizontalHeader().length() > self.viewport().width() else 2),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._spread_columns()
            self.updateGeometry()

    def _natural_width(self, column: int) -> float:
        lines = self._cells.headings[column].text.split("\n")
        widths = [22, *(text_width(line, font()) + 2 for line in lines)]
        rows = self._cells.rows if column < _SAMPLED_COLUMNS else 0
        for row in range(0, rows, -(-rows // _SAMPLED_ROWS) or 1):
            cell = self.cell(row, column)
            extras = bool(cell.swatch) + (cell.mark is not None)
            width = text_width(cell.text, self.faces[cell.bold]) + _SWATCH * extras
            widths.append(_HISTOGRAM if cell.histogram or cell.curve is not None else width)
        return min(max(widths) + 2 * _PAD + 1, self._widest)

    def _spread_columns(self) -> None:
        """Share any spare width among the columns. A few long ones are narrowed to fit."""
        widths, room = [int(width) for width in self._widths], self.viewport().width()
        if len(widths) <= _MOST_NARROWED and self._cells.row_heading is None:
            widths = _narrowed(widths, room)
        spare = max(room - sum(widths), 0)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + min(spare // len(widths), _MOST_SLACK))


def _narrowed(widths: list[int], room: int) -> list[int]:
    """The longest give way first. The first column names the row, so it keeps twice as much."""
    fitted = widths
    for cap in range(max(widths, default=0), px(_NARROWEST) - 1, -1):
        fitted = [min(width, cap if at else 2 * cap) for at, width in enumerate(widths)]
        if sum(fitted) <= room:
            break
    return fitted
