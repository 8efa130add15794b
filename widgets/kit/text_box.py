"""Boxes to type in."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


def claims_undo(event: QEvent) -> bool:
    """Whether a box is asked if it wants Undo or Redo for itself. They belong to the workflow."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and any(event.matches(key) for key in _HISTORY_KEYS)
    )


class TextBox(QLineEdit):
    """It keeps Undo only while it holds typing that has not become an edit."""

    entered = Signal(str)
    """Changed text, on Return or when the focus leaves."""

    def __init__(self, name: str, is_filter: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name if is_filter else "")
        self.setClearButtonEnabled(is_filter)
        self.editingFinished.connect(self._finish)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text())

    def show_text(self, words: str) -> None:
        if words != self.text() and not self.isModified():
            self.setText(words)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        if claims_undo(event) and not (self.isModified() and self.text()):
            return False
        return super().event(event)


class InlineEditor(QLineEdit):
    """Lies over a name while it is retyped."""

    def __init__(
        self, owner: QWidget, name: str, over: QRect, on_done: Callable[[str], None]
    ) -> None:
        super().__init__(name, owner)
        self._on_done: Callable[[str], None] | None = on_done
        self._owner, self._original = owner, name
        self.setAccessibleName("New name")
        self.resize(max(over.width(), 150), 30)
        self.move(max(over.center().x() - self.width() // 2, 0), max(over.center().y() - 14, 0))
        self.selectAll()
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._original)
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._owner.setFocus()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._on_done and event.reason() != Qt.FocusReason.PopupFocusReason:
            on_done, self._on_done = self._on_done, None
            self.deleteLater()
            if self.text() != self._original:
                on_done(self.text())
