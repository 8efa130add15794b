"""Asking for a file, and telling the user something."""

from collections.abc import Callable, Collection
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from satsuma.core import SatsumaError
from satsuma.core.data.readers.source import DATA_SUFFIXES

Button = QMessageBox.StandardButton
DATA_FILES = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in DATA_SUFFIXES)


def message_box(owner: QWidget | None, icon: QMessageBox.Icon, words: str) -> QMessageBox:
    box = QMessageBox(icon, "Satsuma", "", Button.Ok, owner)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(words)
    return box


def warn(owner: QWidget | None, words: str) -> None:
    box = message_box(owner, QMessageBox.Icon.Warning, words)
    box.exec()
    box.deleteLater()


def ask(owner: QWidget, words: str, *answers: str) -> int:
    """The place of the answer. Return gives the first, and Esc the last."""
    box, role = message_box(owner, QMessageBox.Icon.Question, words), QMessageBox.ButtonRole
    box.setStandardButtons(Button.NoButton)
    buttons = [box.addButton(answer, role.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next(
        (at for at, one in enumerate(buttons) if one is box.clickedButton()), len(buttons) - 1
    )


def ask_where_to_save(
    owner: QWidget, title: str, proposal: Path, kind: str, endings: Collection[str] = ()
) -> Path | None:
    """A name that ends in none of `endings` gets the proposal's."""
    dialog = QFileDialog(owner, title, str(proposal), f"{kind} (*{proposal.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    if not chosen:
        return None
    path = Path(chosen[0])
    if path.suffix.lower() in (proposal.suffix, *endings):
        return path
    path = path.with_name(path.name + proposal.suffix)
    # The dialog has asked only about the name as typed.
    return ask_where_to_save(owner, title, path, kind, endings) if path.exists() else path


def ask_what_to_open(owner: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    options = QFileDialog.Option.HideNameFilterDetails
    name, _ = QFileDialog.getOpenFileName(
        owner, title, str(folder), f"{kinds};;All files (*)", options=options
    )
    return Path(name) if name else None


def save_as(
    owner: QWidget,
    title: str,
    proposal: Path,
    kind: str,
    write: Callable[[Path], None],
    *endings: str,
) -> None:
    if path := ask_where_to_save(owner, title, proposal, kind, endings):
        try:
            # PySide's stubs omit that this is a context manager.
            with QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor):  # type: ignore[attr-defined]
                write(path)
        except SatsumaError as error:
            warn(owner, str(error))
