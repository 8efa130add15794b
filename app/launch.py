"""Opening the window, and ending the process when it closes."""

import gc
import importlib
import os
import signal
import sys
import threading
from datetime import datetime
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon

from satsuma.app.application import make_application
from satsuma.app.desktop import ICON
from satsuma.app.system import NO_SCREEN, install_line
from satsuma.app.window.faults import on_uncaught
from satsuma.app.window.main_window import MainWindow
from satsuma.app.window.preferences import Preferences
from satsuma.app.window.recovery import orphans
from satsuma.core import text
from satsuma.core.graph.file import View
from satsuma.core.graph.workflow import Workflow
from satsuma.core.learn.tree.loading import TREE_KERNEL
from satsuma.core.workers import end_workers
from satsuma.widgets import all_widgets
from satsuma.widgets.kit.background import finish_background_work
from satsuma.widgets.kit.dialogs import ask


def launch(path: Path | None, content: tuple[Workflow, View] | None, data: str | None) -> NoReturn:
    preferences = Preferences()
    qInstallMessageHandler(_explain_failed_start)
    application = make_application(preferences.theme)
    qInstallMessageHandler(None)
    sys.excepthook = on_uncaught
    application.setWindowIcon(QIcon(str(ICON)))
    window = MainWindow(preferences, all_widgets())
    window.show()
    if path and content:
        window.files.show(path, *content)
    if data:
        window.canvas.add_data([data])
    signal.signal(signal.SIGINT, lambda *_: MainWindow.quit())
    application.file_given.connect(_open_from_the_desktop)
    QTimer.singleShot(0, lambda: offer_unsaved_work(window))
    QTimer.singleShot(50, lambda: threading.Thread(target=load_ahead, daemon=True).start())
    status = application.exec()
    finish_background_work()
    end_workers()
    if sys.stdout:  # which a program that was started from a menu may lack
        sys.stdout.flush()
    # All is saved by now. A normal exit would wait for a fit, or for the compiler.
    os._exit(status)


def offer_unsaved_work(window: MainWindow) -> None:
    """It asks first, as the work may be what caused the crash."""
    for orphan in list(orphans(window.preferences.unsaved_folder)):
        try:
            draft = orphan.read(window.document.widgets)
        except ValueError:  # it may be a newer release's, which can still recover it
            orphan.release()
            continue
        when = datetime.fromtimestamp(orphan.path.stat().st_mtime)
        words = (
            f"Satsuma ended with unsaved changes to {text.quoted(draft.origin.name)}"
            f" ({text.counted(len(draft.workflow.nodes), 'node')}, {when.day} {when:%B, %H:%M})."
        )
        answer = ask(window, words, "Recover", "Discard", "Decide later")
        if answer == 0:
            free = window.free_window()
            free.files.show_draft(draft)
            free.recovery.adopt(orphan)
        else:
            (orphan.delete if answer == 1 else orphan.release)()


def _open_from_the_desktop(path: str) -> None:
    MainWindow.opened[-1].free_window().files.open(Path(path))


def load_ahead() -> None:
    """Load the slow libraries while the user is still looking around."""
    loading = TREE_KERNEL.start()
    importlib.import_module("pyqtgraph")
    loading.exception()
    gc.freeze()  # they are here for good, and scanning them would stall the window


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(f"Error: {NO_SCREEN}", file=sys.stderr)
        if sys.platform == "linux":
            print(
                f"If there is one, Qt may lack a library:\n\n    {install_line()}", file=sys.stderr
            )
        sys.stderr.flush()
        os._exit(2)
