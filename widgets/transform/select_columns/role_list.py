"""A list of columns that can be dragged to another like it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, Qt, Signal
from PySide6.QtGui import QDrag, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QListView

from satsuma.core import Column
from satsuma.widgets.kit.column_grid import KIND_ICONS
from satsuma.widgets.kit.grid import Index, Role
from satsuma.widgets.kit.plain import tooltip
from satsuma.widgets.kit.theme import icon

_MIME = "application/x-satsuma-columns"


class _Columns(QAbstractListModel):
    columns: Sequence[Column] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        column = self.columns[index.row()]
        if role == Role.DecorationRole:
            return icon(KIND_ICONS[column.kind])
        if role == Role.ToolTipRole:
            return tooltip(column.kind, heading=column.name)
        return column.name.replace("\n", " ") if role == Role.DisplayRole else None


class RoleList(QListView):
    dropped = Signal(object)
    """The names of the columns."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._columns = _Columns(self)
        self.setModel(self._columns)
        self.setAccessibleName(name)
        self.setProperty("card", "list")
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUniformItemSizes(True)
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.setMinimumSize(100, 34)

    def show_columns(self, columns: Sequence[Column]) -> None:
        if columns != self._columns.columns:
            self._columns.beginResetModel()
            self._columns.columns = columns
            self._columns.endResetModel()

    def selected(self) -> list[str]:
        return [self._columns.columns[index.row()].name for index in self.selectedIndexes()]

    def startDrag(self, actions: Qt.DropAction) -> None:
        data, drag = QMimeData(), QDrag(self)
        data.setData(_MIME, b"")
        drag.setMimeData(data)
        drag.setPixmap(self.viewport().grab(self.visualRect(self.currentIndex())))
        drag.exec(Qt.DropAction.MoveAction)

    def _sibling(self, event: QDropEvent) -> "RoleList | None":
        source = event.source()
        is_sibling = isinstance(source, RoleList) and source.parent() is self.parent()
        return source if is_sibling and source is not self else None  # type: ignore[return-value]

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self._sibling(event) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.dragEnterEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if source := self._sibling(event):
            self.dropped.emit(source.selected())
            event.accept()
