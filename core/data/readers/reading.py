"""Reading a data file: what the File widget, `satsuma describe` and `read_table` all call."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from satsuma.core import text
from satsuma.core.arrays import Array
from satsuma.core.data.column import Column
from satsuma.core.data.readers.embedding import Place, named_source
from satsuma.core.data.readers.options import Parsing, Question, ReadOptions
from satsuma.core.data.readers.source import Source
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job, reused

if TYPE_CHECKING:
    from satsuma.core.data.readers.sheet import Sheet


class DataWarning(UserWarning):
    """A file could be read in more than one way. The text says where, and what was done."""


class ReadColumn(NamedTuple):
    name_in_file: str
    column: Column
    cells: Array
    note: str
    is_kept: bool


@dataclass(frozen=True, eq=False)
class Reading:
    table: Table
    columns: list[ReadColumn]
    """Ignored ones too."""
    questions: list[Question]
    sheet: Sheet
    """What was recognised. It has no cells."""
    target_is_proposed: bool


def read(name: str, source: Callable[[], Source], options: ReadOptions) -> Reading:
    # Imported here, as pandas and Arrow are slow to load.
    from satsuma.core.data.readers.assembling import assemble

    parsing = Parsing(**{name: getattr(options, name) for name in Parsing.model_fields})
    try:
        with current_job().part(0, 2):
            sheet = _cut(source(), parsing)
        with current_job().part(1, 2):
            return assemble(sheet, options)
    except SatsumaError as error:
        raise SatsumaError(f"Cannot read {text.quoted(name)}. {error}") from error


@reused
def _cut(source: Source, parsing: Parsing) -> Sheet:
    from satsuma.core.data.readers.formats import read_sheet

    return read_sheet(source, parsing)


def read_place(place: Place, options: ReadOptions) -> Reading:
    return read(*named_source(place), options)


def read_table(path: Place, target: str | None = None, **options: Any) -> Table:
    """Read a file or an address as the File widget would. Each doubt is a DataWarning."""
    reading = read_place(path, ReadOptions(target=target, **options))
    if target and reading.table.target is None:
        names = text.listed([text.quoted(column.name) for column in reading.table.columns], most=12)
        raise SatsumaError(f"There is no column {text.quoted(target)}. The columns are {names}.")
    for question in reading.questions:
        if question.is_open:
            choices = " or ".join(f"{answer!r}" for answer in question.answers)
            how = f" Settle it with answers={{{question.key!r}: {choices}}}." if choices else ""
            warnings.warn(question.in_full + how, DataWarning, stacklevel=2)
    return reading.table
