"""Work that a button starts and the window must not wait for."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from satsuma.core import SatsumaError
from satsuma.widgets.kit.dialogs import warn

T = TypeVar("T")

_worker = ThreadPoolExecutor(1, "satsuma-task")


def in_background(
    owner: QWidget,
    work: Callable[[], T],
    then: Callable[[T], object],
    failed: Callable[[str], object] | None = None,
) -> None:
    """`then` and `failed` are called on this thread. A failure shows even if the owner has gone."""
    future: Future[T] = _worker.submit(work)

    def look() -> None:
        if not future.done():
            QTimer.singleShot(10, look)
        elif isinstance(error := future.exception(), SatsumaError):
            if failed and isValid(owner):
                failed(str(error))
            else:
                warn(QApplication.activeWindow(), str(error))
        elif isValid(owner):
            then(future.result())

    look()


def finish_background_work() -> None:
    """Before the process ends, so that a file being saved is saved."""
    _worker.shutdown()
