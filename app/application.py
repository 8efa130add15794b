"""Making the QApplication, set up to share a process with worker threads."""

import ctypes
import gc
import sys
from platform import libc_ver

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from satsuma.widgets.kit.overrides import guard_overrides
from satsuma.widgets.kit.theme import apply_theme

# Every call from Qt into Python waits for a worker to give up the GIL: 5 ms, unless shortened.
_SWITCH_SECONDS = 0.0002
_COLLECT_EVERY_MS = 250
_GLIBC = ctypes.CDLL(None) if libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8


class Application(QApplication):
    file_given = Signal(str)
    """macOS sends a double-clicked file to the running app, and not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(event.file())
        return super().event(event)


def make_application(theme_name: str, platform: str | None = None) -> Application:
    if _GLIBC:  # a heap for each worker would keep hundreds of freed megabytes from the system
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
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
        if oldest and _GLIBC:
            _GLIBC.malloc_trim(0)
