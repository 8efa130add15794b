"""A node's own lines of Python, kept in step with the document."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QPlainTextEdit, QWidget

from satsuma.app.python_export import lines_of_node, scripts_of
from satsuma.app.window.document import Document
from satsuma.widgets.kit.plain import tool_button
from satsuma.widgets.kit.theme import px

_MOST_LINES, _TALLEST = 300, 190
_AFTER_MS = 60


class CodeView(QWidget):
    def __init__(self, document: Document, node: str) -> None:
        super().__init__()
        self._document, self._node, self._code = document, node, ""
        self.box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.box.setObjectName("code")
        self.box.setAccessibleName("This node in Python")
        face = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        face.setPixelSize(px(12))
        self.box.setFont(face)
        self.setFixedHeight(px(_TALLEST))
        copy = tool_button("Copy the code", "content-copy", self._copy)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addWidget(self.box, 1)
        row.addWidget(copy, 0, Qt.AlignmentFlag.AlignTop)
        self._soon = QTimer(self, singleShot=True, interval=_AFTER_MS)
        self._soon.timeout.connect(self.refresh)
        document.changed.connect(self._refresh_soon)
        document.states_changed.connect(self._refresh_soon)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        document, states = self._document, self._document.runner.states()
        if self._node not in states or any(state.status.is_stale for state in states.values()):
            self.box.setPlaceholderText("The code appears once every node has finished.")
            return
        scripts = scripts_of(document.workflow, states, document.widgets, document.folder)
        if (code := lines_of_node(scripts[self._node])) != self._code:
            self._code, lines = code, code.split("\n", _MOST_LINES)
            self.box.setPlainText("\n".join(lines[:_MOST_LINES] + ["…"] * len(lines[_MOST_LINES:])))

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._code + "\n")
