"""What the widgets that show a table of rows share: sorting it, and picking rows in it."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from satsuma.core import SatsumaError, Table, numbered_rows
from satsuma.core.arrays import Ints, Mask
from satsuma.core.data.sorting import sorted_rows
from satsuma.core.graph.result import Chooser
from satsuma.core.jobs import reused
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code
from satsuma.widgets.script import Script

_RowNumber = Annotated[int, Field(ge=1, le=2**32)]


class SortSettings(Settings):
    sort_by: str | None = Field(None, title="Sort by", description="A column, or null.")
    descending: bool = Field(False, title="Descending", description="Sorts from high to low.")


class RowsSettings(SortSettings):
    selection: tuple[tuple[_RowNumber, _RowNumber], ...] = Field(
        (),
        title="Selection",
        description="Pairs of first and last row, numbered from 1 as in the rows' source.",
    )


@dataclass(frozen=True, eq=False)
class Rows:
    table: Table
    order: Ints
    """Positions in `table`, from top to bottom."""
    selected: Mask


def arrange_rows(table: Table, settings: SortSettings, chooser: Chooser) -> Rows:
    names = [column.name for column in table.columns]
    sort_by = chooser.choose("sort_by", settings.sort_by, names, default="")
    order = _sorted(table, sort_by, settings.descending) if sort_by else np.arange(len(table))
    ranges = settings.selection if isinstance(settings, RowsSettings) else ()
    return Rows(table, order, numbered_rows(table, ranges))


_sorted = reused(sorted_rows)


RowNumber = Annotated[
    int,
    Field(ge=1, le=2**32, title="Row", description="Its place among the rows that arrive, from 1."),
    Form(slider=(1, 100)),
]


def one_row(table: Table, number: int, chooser: Chooser) -> Table:
    if len(table) == 0:
        raise SatsumaError("There is no row to follow.")
    number = chooser.choose_number("row_number", number, 1, len(table), 1)
    return table.take(slice(number - 1, number))


def row_in_script(lines: Script, table: Code) -> Code:
    return table.take([int(lines.chosen("row_number")) - 1])
