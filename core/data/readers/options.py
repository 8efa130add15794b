"""What a user can tell the reader, and what the reader asks."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from satsuma.core.data.column import Kind
from satsuma.core.settings import Form, Settings

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "spaces": " ", "none": ""}
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese, simplified",
    "big5hkscs": "Chinese, traditional",
}


class ColumnChoice(Settings):
    """What the user has said about one column. None leaves it to the reader."""

    name: Annotated[str, Field(min_length=1)] | None = None
    kind: Kind | None = None
    role: Literal["feature", "meta", "ignored"] | None = None


class Parsing(Settings):
    """How to cut a file into cells."""

    sheet: Annotated[str | None, Form(clears=("header_row",))] = Field(
        None,
        title="Sheet",
        description="A workbook's sheet, or an archive's file. Unless chosen, the first with data.",
    )
    header_row: Annotated[int | None, Form()] = Field(
        None,
        ge=0,
        le=1_000,
        title="Names are in row",
        description="The row with the columns' names; 0 if there is none. Rows above are skipped.",
    )
    separator: Annotated[
        Literal["comma", "semicolon", "tab", "bar", "spaces", "none"] | None, Form()
    ] = Field(None, title="Separator", description="What stands between the cells of a text file.")
    encoding: Annotated[str | None, Form()] = Field(
        None, title="Encoding", description="How a text file stores letters, such as utf-8."
    )


class ReadOptions(Parsing):
    target: Annotated[str | None, Form()] = Field(
        None, title="Target", description="The column to predict. Unless chosen, a likely one."
    )
    columns: dict[str, ColumnChoice] = Field(
        {},
        title="Columns",
        description="A new name, kind or role, by each column's name in the file.",
    )
    answers: dict[str, str] = Field(
        {}, title="Answers", description="The answer to each of the reader's questions, by its key."
    )


class Question(NamedTuple):
    """Something in a file that can be read in more than one way."""

    key: str
    text: str
    answers: Mapping[str, str]
    """From value to label. With none, it is only a remark."""
    current: str
    is_open: bool
    """The user has not answered, and the reader is not sure."""

    @property
    def in_full(self) -> str:
        """With the answer in use, for where there are no buttons to show it."""
        answer = self.answers.get(self.current)
        return (
            f"{self.text} {'For now' if self.is_open else 'Taken as'}: {answer.lower()}."
            if answer
            else self.text
        )


class Asker:
    """Collects questions, and gives the user's answer to each, or else the reader's own."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.questions: list[Question] = []
        self._given = answers

    def ask(
        self, key: str, text: str, answers: Mapping[str, str], default: str, is_sure: bool = False
    ) -> str:
        is_answered = self._given.get(key) in answers
        current = self._given[key] if is_answered else default
        self.questions.append(Question(key, text, answers, current, not (is_answered or is_sure)))
        return current

    def remark(self, text: str, is_warning: bool = False) -> None:
        self.questions.append(Question("", text, {}, "", is_warning))
