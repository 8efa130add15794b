"""Copies of unsaved work, which outlive a crash.

Each window keeps its own, beside a lock. A copy whose lock has no living owner is an orphan.
"""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QTimer

from satsuma.app.window.document import Document
from satsuma.core import SatsumaError
from satsuma.core.files import save_bytes
from satsuma.core.graph.file import SUFFIX, View, dump_workflow, read_workflow
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Record, Workflow

_EVERY_MS = 1_000


class Origin(Record):
    """What the work would have been saved as."""

    name: str = "Untitled"
    path: str | None = None
    stamp: tuple[int, ...] = ()


class Draft(NamedTuple):
    workflow: Workflow
    view: View
    origin: Origin


class Copy:
    """A file in the folder of unsaved work, which only the holder of its lock may touch."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only its owner's end frees it, however old it is

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def read(self, widgets: Widgets) -> Draft:
        workflow, view = read_workflow(self.path, widgets)
        return Draft(workflow, view, Origin.model_validate(getattr(view, "origin", {})))

    def write(self, draft: Draft) -> None:
        with suppress(OSError):  # saving then says what is wrong
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        self.claim()
        view = draft.view.model_copy(update={"origin": draft.origin})
        save_bytes(self.path, dump_workflow(draft.workflow, view))

    def release(self) -> None:
        self._lock.unlock()

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def orphans(folder: Path) -> Iterator[Copy]:
    """Each is claimed, so that two launches at once cannot both take it."""
    copies = map(Copy, sorted(folder.glob(f"*{SUFFIX}")))
    return (copy for copy in copies if copy.claim() and copy.path.exists())


class Recovery(QObject):
    def __init__(self, document: Document, folder: Path, draft: Callable[[], Draft | None]) -> None:
        """`draft` gives the unsaved work, if there is any."""
        super().__init__(document)
        self._document, self._draft = document, draft
        self._copy = Copy(folder / f"{secrets.token_hex(8)}{SUFFIX}")
        self._kept: Workflow | None = None
        self._writer = ThreadPoolExecutor(1, "satsuma-recovery")
        self._writing: Future[None] | None = None
        self._has_failed = False
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self.keep_up)
        self._timer.start()

    def keep_up(self) -> None:
        if self._writing:
            if not self._writing.done():
                return
            self._note_outcome(self._writing.exception())
            self._writing = None
        draft = self._draft()
        workflow = draft.workflow if draft else None
        if workflow != self._kept or self._has_failed:
            self._kept, copy = workflow, self._copy
            self._writing = self._writer.submit(
                lambda: copy.write(draft) if draft else copy.delete()
            )

    def adopt(self, orphan: Copy) -> None:
        """It becomes this window's copy, so that the work is never without one."""
        self._writer.submit(self._copy.delete).result()
        self._copy, self._kept = orphan, self._document.workflow

    def close(self) -> None:
        """The user has saved the work, or has given it up."""
        self._timer.stop()
        self._writer.shutdown()
        self._copy.delete()

    def _note_outcome(self, error: BaseException | None) -> None:
        if error and not self._has_failed:
            cause = str(error).partition("”. ")[2] if isinstance(error, SatsumaError) else ""
            words = f"A crash would now lose your unsaved changes. {cause or error}"
            self._document.refused.emit(words)
        self._has_failed = error is not None
