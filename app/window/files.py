"""New, Open and Save, with the questions that keep work from being lost."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from satsuma.app.data_files import is_workflow, with_data_inside
from satsuma.app.opening import ORANGE_SUFFIX, is_from_orange, open_workflow
from satsuma.app.window.document import Document
from satsuma.app.window.preferences import Preferences
from satsuma.app.window.recovery import Draft, Origin
from satsuma.core import SatsumaError
from satsuma.core.graph.file import SUFFIX, View
from satsuma.core.graph.workflow import Workflow
from satsuma.core.learn.saved.file import SUFFIX as MODEL_SUFFIX
from satsuma.widgets.kit.background import in_background
from satsuma.widgets.kit.dialogs import (
    DATA_FILES,
    Button,
    ask,
    ask_what_to_open,
    ask_where_to_save,
    message_box,
    warn,
)
from satsuma.workflows import LESSONS

_KIND = "Satsuma workflows"


class Files(QObject):
    opened = Signal(object)
    """The View to restore."""
    data_chosen = Signal(object)

    def __init__(
        self,
        window: QWidget,
        document: Document,
        preferences: Preferences,
        view: Callable[[], View],
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._preferences, self._view = (
            window,
            document,
            preferences,
            view,
        )
        self._copy_of = ""

    @property
    def name(self) -> str:
        return self._document.path.stem if self._document.path else self._copy_of or "Untitled"

    def new(self) -> None:
        if self.may_discard():
            self.show(None, Workflow(), View())

    def choose_and_open(self) -> None:
        known = f"*{SUFFIX} *{ORANGE_SUFFIX} *{MODEL_SUFFIX} {DATA_FILES}"
        kinds = f"Workflows, data and models ({known});;{_KIND} (*{SUFFIX})"
        if path := ask_what_to_open(self._window, "Open", self._folder(), kinds):
            (self.open if is_workflow(str(path)) else self.data_chosen.emit)(path)

    def open(self, path: Path) -> None:
        try:
            content = open_workflow(path, self._document.widgets)  # before any question is asked
            stamp = self._document.stamp
            if self.may_discard():
                if stamp != self._document.stamp:  # it may have saved over this very file
                    content = open_workflow(path, self._document.widgets)
                self.show(path, *content)
        except SatsumaError as error:
            warn(self._window, str(error))

    def show(self, path: Path | None, workflow: Workflow, view: View) -> None:
        """A lesson or an Orange workflow opens as a copy, so that saving never changes it."""
        self._copy_of = (
            path.stem if path and (path in LESSONS.values() or is_from_orange(path)) else ""
        )
        own_path = None if self._copy_of or path is None else path.resolve()
        self._document.load(workflow, own_path)
        if own_path:
            self._preferences.remember(own_path)
        self.opened.emit(view)

    def draft(self, workflow: Workflow) -> Draft:
        path, stamp = self._document.path, self._document.stamp
        origin = Origin(name=self.name, path=path and str(path), stamp=stamp)
        return Draft(workflow, self._view(), origin)

    def show_draft(self, draft: Draft) -> None:
        self._copy_of, path = draft.origin.name, draft.origin.path
        self._document.load(draft.workflow, Path(path) if path else None, is_saved=False)
        self._document.stamp = draft.origin.stamp
        self.opened.emit(draft.view)

    def save(self) -> bool:
        if self._document.path is None:
            return self.save_as()
        if not self._document.is_changed_on_disk:
            return self._write(self._document.path)
        words = f"“{self.name}” was changed elsewhere since you opened it. Keep that version too?"
        answer = ask(self._window, words, "Save mine as a copy…", "Replace it", "Cancel")
        return self.save_as() if answer == 0 else answer == 1 and self._write(self._document.path)

    def save_as(self) -> bool:
        path = ask_where_to_save(
            self._window, "Save as", self._folder() / f"{self.name}{SUFFIX}", _KIND
        )
        return path is not None and self._write(path)

    def save_copy_with_data(self) -> None:
        """The open workflow keeps reading its files."""
        _finish_typing()
        document, view = self._document, self._view()
        workflow, states = document.workflow, document.runner.states()
        proposal = self._folder() / f"{self.name} with data{SUFFIX}"
        if path := ask_where_to_save(self._window, "Save a copy with the data", proposal, _KIND):
            in_background(
                self._window,
                lambda: document.write(
                    with_data_inside(workflow, states, document.widgets), path, view
                ),
                lambda _: self._preferences.remember(path),
            )

    def may_discard(self) -> bool:
        """Offer to save unsaved changes. False if the user stays, or the save fails."""
        _finish_typing()
        if not self._document.is_modified:
            return True
        question = message_box(
            self._window, QMessageBox.Icon.Question, f"Save the changes to “{self.name}”?"
        )
        question.setStandardButtons(Button.Save | Button.Discard | Button.Cancel)
        question.setDefaultButton(Button.Save)
        answer = question.exec()
        question.deleteLater()
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _write(self, path: Path) -> bool:
        _finish_typing()
        try:
            self._document.save(path, self._view())
        except SatsumaError as error:
            warn(self._window, f"{error}\nNothing was changed on disk.")
            return False
        self._preferences.remember(path)
        return True

    def _folder(self) -> Path:
        known = [*filter(None, [self._document.path]), *self._preferences.recent]
        return known[0].parent if known else Path.home()


def _finish_typing() -> None:
    """A number, a title or a note becomes an edit when its editor loses the focus."""
    if editor := QApplication.focusWidget():
        editor.clearFocus()
        editor.setFocus()
