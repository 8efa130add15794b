from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QApplication, QInputDialog, QTabWidget

from satsuma.core import Role, SatsumaError, text
from satsuma.core.data.readers.embedding import Embedded
from satsuma.core.data.readers.options import ENCODINGS, ColumnChoice, Parsing
from satsuma.core.data.readers.reading import Reading
from satsuma.core.data.readers.source import is_address
from satsuma.core.graph.places import Access
from satsuma.core.graph.result import Choice, Result
from satsuma.widgets.data.file.node import SEPARATOR_NAMES, FileSettings, FileView
from satsuma.widgets.data.file.questions import Questions
from satsuma.widgets.kit.column_grid import ColumnGrid, ColumnRow
from satsuma.widgets.kit.dialogs import DATA_FILES, ask_what_to_open
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import ShortLabel, tooltip
from satsuma.widgets.kit.rows_view import RowsView
from satsuma.widgets.kit.theme import font

_PARSING = ("header_row", "separator", "encoding")


class FilePanel(Panel[FileSettings, FileView]):
    has_sidebar = False
    buttons_first = True
    is_pictured = False
    buttons_need_a_view = False

    def build(self) -> None:
        self.open = self.add_button("Open…", "folder-open-outline", "Reads a file.", self._browse)
        self.find_file = self.add_button(
            "Find it…",
            "file-search-outline",
            "Says where the file is now, and keeps all the settings.",
            lambda: self._browse(is_same=True),
        )
        self.fetch = self.add_button(
            "Fetch",
            "download-outline",
            "Agrees to contact that address.",
            lambda: self.allowed.emit(self.settings.path),
        )
        self.add_button(
            "Address…", "web", "Reads a file from the web.", self._ask_address, compact=True
        )
        self.add_button(
            "Paste", "content-paste", "Reads the table on the clipboard.", self._paste, compact=True
        )
        self.details = self.add_button(
            "How it is read",
            "tune-variant",
            "The row of names, the separator and the encoding.",
            self._offer,
            compact=True,
        )
        self.details.setCheckable(True)
        self.automatic = self.add_button(
            "Detect again",
            "restore",
            "Forgets the chosen sheet, row of names, separator and encoding.",
            lambda: self.edit(**Parsing().model_dump()),
            compact=True,
        )
        self.about = ShortLabel(font())
        self.questions, self.columns, self.preview = (
            Questions(),
            ColumnGrid(with_roles=True),
            RowsView(),
        )
        self.questions.answered.connect(self._answer)
        self.columns.changed.connect(self._change_column)
        self.tabs = QTabWidget(documentMode=True)
        for page, name in ((self.columns, "Columns"), (self.preview, "Rows"), (self.questions, "")):
            self.tabs.addTab(page, name)
        self._result, self._introduced = Result(), ""
        self.set_stage((self.about, 0), (self.tabs, 1))

    def _start_over(self, **changes: Any) -> None:
        self.edit(**{**FileSettings().model_dump(), **changes})

    def _browse(self, is_same: bool = False) -> None:
        title = f"Find {self.settings.name}" if is_same else "Open data"
        if path := ask_what_to_open(self, title, self.folder(), f"Data files ({DATA_FILES})"):
            self._use(str(path), is_same)

    def _use(self, place: str, is_same: bool = False) -> None:
        self.allowed.emit(place)
        (self.edit if is_same or place == self.settings.path else self._start_over)(path=place)

    def _ask_address(self) -> None:
        old = self.settings.path if is_address(self.settings.path or "") else ""
        address, is_given = QInputDialog.getText(
            self, "Address", "The file's address on the web:", text=old or ""
        )
        if is_given and (address := address.strip()):
            self._use(address if is_address(address) else f"https://{address}")

    def _paste(self) -> None:
        words = QApplication.clipboard().text()
        try:
            if not words.strip():
                raise SatsumaError("The clipboard holds no table. Copy some cells first.")
            self._start_over(embedded=Embedded.pasted(words))
        except SatsumaError as error:
            self.refused.emit(str(error))

    def _answer(self, key: str, answer: str) -> None:
        self.edit(answers={**self.settings.answers, key: answer})

    def _change_column(self, name: str, field: str, value: str) -> None:
        choice, target = self.settings.columns.get(name, ColumnChoice()), self.settings.target
        if value == Role.TARGET and field == "role":
            choice, target = choice.model_copy(update={"role": None}), name
        else:
            choice = choice.model_copy(update={field: value or None})
            is_target = name == self._result.choices["target"].current
            if is_target and (field == "role" or (field, value) == ("kind", "text")):
                target = ""
        self.edit(columns={**self.settings.columns, name: choice}, target=target)

    def _offer(self) -> None:
        """A file that cannot be read shows every way to mend that."""
        choices = dict(self._result.choices)
        if self.view and self.view.source and not self.view.reading:
            choices = {
                "header_row": Choice({}, "1"),
                "separator": Choice(SEPARATOR_NAMES, self.settings.separator or ""),
                "encoding": Choice(ENCODINGS, self.settings.encoding or ""),
            }
        elif not self.details.isChecked():
            choices = {name: choice for name, choice in choices.items() if name not in _PARSING}
        self.form.offer(choices)
        self.form.set_applies("header_row", "header_row" in choices)

    def settings_changed(self) -> None:
        self.automatic.setVisible(
            any(getattr(self.settings, n) is not None for n in Parsing.model_fields)
        )

    def show_result(self, result: Result) -> None:
        self._result, view = result, result.view or FileView(Access())
        super().show_result(replace(result, view=view if view.reading else None))
        self.view = result.view
        self._offer()
        self.details.setEnabled(view.reading is not None and "header_row" in result.choices)
        self.find_file.setVisible(view.access.is_missing and bool(self.settings.path))
        self.fetch.setVisible(not view.access.is_allowed)

    @property
    def shows_messages(self) -> bool:
        """Its questions have a tab of their own."""
        return True

    def draw(self, view: FileView) -> None:
        reading = view.reading
        assert reading is not None
        where = self.settings.path or "Inside the workflow"
        self.about.setText(f"{self.settings.name} · {_recognised(reading)}")
        self.about.setToolTip(tooltip(where, _recognised(reading)))
        self.columns.show_columns(
            [
                ColumnRow(
                    one.name_in_file,
                    one.column,
                    one.cells,
                    one.note,
                    one.column.role if one.is_kept else "ignored",
                )
                for one in reading.columns
            ]
        )
        self.preview.show_table(reading.table, reading.table.columns)
        self.questions.show_questions(reading.questions)
        doubts = sum(question.is_open for question in reading.questions)
        self.tabs.setTabText(
            2, f"To check ({doubts})" if doubts else f"Notes ({len(reading.questions)})"
        )
        self.tabs.setTabVisible(2, bool(reading.questions))
        if self._introduced != where + self.settings.name:
            self._introduced = where + self.settings.name
            self.tabs.setCurrentIndex(2 if doubts else 0)


def _recognised(reading: Reading) -> str:
    found = reading.sheet.found
    facts = [text.counted(len(reading.columns), "column")]
    if separator := found.get("separator"):
        facts.append("no separator" if separator == "none" else separator)
    facts.append(
        ENCODINGS.get(found.get("encoding", ""), found.get("encoding", reading.sheet.format))
    )
    return ", ".join(facts)


PANEL = FilePanel
