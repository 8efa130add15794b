"""What becomes of an exception that reaches Qt: it marks a node, or else it is reported once."""

import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsItem, QMessageBox, QWidget
from shiboken6 import isValid

from satsuma.app.window.node_panel import NodePanel
from satsuma.widgets.kit.dialogs import message_box

_reported: set[str] = set()


def on_uncaught(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    is_new = details not in _reported
    if is_new:
        _reported.add(details)
        print(details, file=sys.stderr)
    # Later, since this may be in the middle of painting.
    if panel := _panel_in(trace):
        QTimer.singleShot(0, panel, lambda: panel.mark_fault(error))
    elif is_new:
        QTimer.singleShot(0, lambda: _report(error, details))


def _panel_in(trace: TracebackType | None) -> NodePanel | None:
    for frame, _ in traceback.walk_tb(trace):
        part = frame.f_locals.get("self")
        if isinstance(part, QGraphicsItem) and isValid(part) and part.scene():
            part = next(iter(part.scene().views()), None)
        while isinstance(part, QObject) and isValid(part):
            if isinstance(part, NodePanel):
                return part
            part = QObject.parent(part)
    return None


def _report(error: BaseException, details: str) -> None:
    owner: QWidget | None = QApplication.activeWindow()
    words = f"Satsuma made a mistake ({type(error).__name__}: {error}). Your work is still here."
    box = message_box(owner, QMessageBox.Icon.Warning, words[:700])
    copy = box.addButton("Copy details", QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.exec()
