"""Making the QApplication, set up to share a process with worker threads."""

import ctypes
import gc
import sys

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from satsuma.widgets.kit.overrides import guard_overrides
from satsuma.widgets.kit.theme import apply_theme

# Every call from Qt into Python waits for a worker to give up the GIL: 5 ms, unless shortened.
_SWITCH_SECONDS = 0.0002
_COLLECT_EVERY_MS = 250


class Application(QApplication):
    file_given = Signal(str)
    """macOS sends a double-clicked file to the running app, and not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(event.file())
        return super().event(event)


def make_application(theme_name: str, platform: str | None = None) -> Application:
    guard_overrides()
    application = Application(["satsuma", *(["-platform", platform] if platform else [])])
    application.setApplicationName("Satsuma")
    application.setDesktopFileName("satsuma")
    apply_theme(theme_name)
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A collection that a worker set off would destroy Qt objects on the wrong thread.
    gc.disable()
    timer = QTimer(application, interval=_COLLECT_EVERY_MS)
    timer.timeout.connect(_collect_garbage)
    timer.start()
    return application


def _collect_garbage() -> None:
    counts, thresholds = gc.get_count(), gc.get_threshold()
    if counts[0] > thresholds[0]:
        oldest = max(age for age in range(3) if age == 0 or counts[age] > thresholds[age])
        gc.collect(oldest)
        if oldest:
            _give_back_memory()


def _give_back_memory() -> None:
    """glibc keeps what each worker thread has freed, which adds up to hundreds of megabytes."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
