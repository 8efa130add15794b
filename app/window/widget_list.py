"""A search box over a list of widgets, as in the toolbox and the canvas' quick menu."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QMimeData, QObject, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QHoverEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
)

from satsuma.core.graph.widget import Widget
from satsuma.widgets import search
from satsuma.widgets.kit.palette import category_colour
from satsuma.widgets.kit.plain import label, tool_button, tooltip
from satsuma.widgets.kit.text_box import TextBox
from satsuma.widgets.kit.theme import font, icon

WIDGET_MIME = "application/x-satsuma-widget"
ROW = 29
_ID = Qt.ItemDataRole.UserRole


class _List(QListWidget):
    def startDrag(self, actions: Qt.DropAction) -> None:
        item, data, drag = self.currentItem(), QMimeData(), QDrag(self)
        data.setData(WIDGET_MIME, item.data(_ID).encode())
        drag.setMimeData(data)
        drag.setPixmap(item.icon().pixmap(32, 32))
        drag.exec(Qt.DropAction.CopyAction)
        self.clearSelection()
        left = QHoverEvent(QEvent.Type.HoverLeave, QPointF(), QPointF(), QPointF())
        QApplication.sendEvent(self.viewport(), left)  # a drag swallows the real one


class WidgetList(QFrame):
    chosen = Signal(str)

    def __init__(self, widgets: list[Widget], by_category: bool) -> None:
        super().__init__()
        self._widgets, self._by_category = widgets, by_category
        self.search = TextBox("Search widgets", is_filter=True)
        self.search.textChanged.connect(self._fill)
        self.search.installEventFilter(self)
        self.list = _List()
        self.list.setAccessibleName("Widgets")
        self.list.setIconSize(QSize(20, 20))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setDragEnabled(by_category)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.itemClicked.connect(self._choose)
        self._nothing = label("No widget matches.", "muted")
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 8, 8, 8)
        for part in (self.search, self._nothing, self.list):
            column.addWidget(part)
        if by_category:
            column.insertLayout(1, self._jumps())
        self._fill()

    def _jumps(self) -> QHBoxLayout:
        """A button for each category, as the list is several screens long."""
        row = QHBoxLayout()
        row.setSpacing(0)
        for category, members in groupby(self._widgets, lambda widget: widget.category):
            picture = next(members).icon
            button = tool_button(category.capitalize(), picture, partial(self._jump_to, category))
            button.setIcon(icon(picture, category_colour(category)))
            row.addWidget(button)
        return row

    def _jump_to(self, category: str) -> None:
        self.search.clear()
        exactly = Qt.MatchFlag.MatchFixedString | Qt.MatchFlag.MatchCaseSensitive
        heading = self.list.findItems(category.upper(), exactly)[0]
        self.list.scrollToItem(heading, QListWidget.ScrollHint.PositionAtTop)

    def _fill(self) -> None:
        found = search(self.search.text(), self._widgets)
        grouped = self._by_category and not self.search.text().strip()
        self.list.clear()
        for category, members in groupby(found, lambda widget: widget.category):
            if grouped:
                heading = QListWidgetItem(category.upper(), self.list)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(font(11, bold=True))
                heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
                heading.setSizeHint(QSize(0, ROW))
            for widget in members:
                item = QListWidgetItem(
                    icon(widget.icon, category_colour(category)), widget.name, self.list
                )
                item.setData(_ID, widget.id)
                item.setToolTip(tooltip(widget.description, heading=widget.name))
                item.setSizeHint(QSize(0, ROW))
        self.list.setCurrentRow(-1 if grouped else 0)
        self._nothing.setVisible(not found)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item is not None and (widget_id := item.data(_ID)):
            self.list.clearSelection()
            self.search.clear()
            self.chosen.emit(widget_id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The search box keeps the focus, and passes the list its keys."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                return QApplication.sendEvent(self.list, event)
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._choose(self.list.currentItem())
                return True
        return False
