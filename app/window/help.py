"""What F1 shows: a widget's page, and the lessons that use it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPushButton,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from satsuma.core.graph.widget import Widget
from satsuma.widgets.kit.plain import label, tooltip
from satsuma.widgets.kit.theme import font, icon, theme
from satsuma.widgets.manual import help_page
from satsuma.workflows import LESSONS, about_lesson, lessons_with

_MOST_LESSONS = 3
_FIRST_STEPS = """\
# Getting started

A workflow is widgets that send each other data, learners and models along links.

| To | With the mouse | With the keys |
| --- | --- | --- |
| Add a widget | Drag it from the toolbox | Space, type its name, Enter |
| Add one after a node | Drag from a port to empty space | Shift+Space |
| Link two nodes | Drag from a port to the other node | L, choose, Enter |
| Choose a node | Click it | Tab, Shift+Tab |
| Change its settings | Use the panel on the right | Ctrl+Enter, then Tab. Ctrl+Enter goes back |
| Bring your own data | Drop a file on the canvas | Ctrl+O |
| Take anything back | Edit → Undo | Ctrl+Z |

Press F1 while a node is selected, to read about its widget.
"""


class Help(QDialog):
    def __init__(
        self, owner: QWidget, widget: Widget | None, open_lesson: Callable[[Path], None]
    ) -> None:
        super().__init__(owner)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(widget.name if widget else "Help")
        self.resize(720, 560)
        self.page = QTextBrowser(openLinks=False)
        self.page.setTabChangesFocus(True)
        self.page.setAccessibleName(self.windowTitle())
        _fill(self.page.document(), help_page(widget) if widget else _FIRST_STEPS)
        row, lessons = QHBoxLayout(), lessons_with(widget.id) if widget else list(LESSONS)[:1]
        if lessons:
            row.addWidget(label("See it in a lesson:" if widget else "Start with:", "muted"))
        for name in lessons[:_MOST_LESSONS]:
            title, description = about_lesson(name)
            button = QPushButton(icon("school-outline"), title, autoDefault=False)
            button.setToolTip(tooltip(description))
            button.clicked.connect(self.close)
            button.clicked.connect(partial(lambda path, _=False: open_lesson(path), LESSONS[name]))
            row.addWidget(button)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.close)
        row.addWidget(buttons, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.page, 1)
        column.addLayout(row)
        self.show()


def _fill(document: QTextDocument, markdown: str) -> None:
    document.setDefaultFont(font(14))
    document.setDocumentMargin(14)
    document.setMarkdown(
        markdown,
        QTextDocument.MarkdownFeature.MarkdownDialectGitHub
        | QTextDocument.MarkdownFeature.MarkdownNoHTML,
    )
    block = document.begin()
    while block.isValid():
        if not (cursor := QTextCursor(block)).currentTable():
            spaced = block.blockFormat()
            spaced.setBottomMargin(8)
            cursor.setBlockFormat(spaced)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            style = table.format()
            style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            style.setBorderBrush(QColor(theme().line))
            style.setBorderCollapse(True)
            style.setCellPadding(5)
            style.setTopMargin(6)
            style.setBottomMargin(8)
            style.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            table.setFormat(style)
