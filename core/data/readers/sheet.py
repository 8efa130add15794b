"""A file cut into named columns of cells, before anything is made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats, Ints, Mask
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.spelling.strings import Strings, as_mask
from satsuma.core.errors import SatsumaError
from satsuma.core.memory import check_room

MOST_COLUMNS = 100_000

Cells = Floats | Strings
"""Numbers where the file plainly has them, and otherwise tidied strings."""


class Heading(NamedTuple):
    """What a file itself says about a column."""

    name: str = ""
    kind: Kind | None = None
    role: Role | None = None
    values: tuple[str, ...] = ()
    ordered: bool = False
    is_literal: bool = False
    """The format marks missing cells in its own way, so no word stands for one."""

    @classmethod
    def of(cls, column: Column) -> "Heading":
        return cls(column.name, column.kind, column.role, column.values, column.ordered, True)


class Habits(NamedTuple):
    """How the file as a whole is written, for columns that do not show it themselves."""

    decimal_mark: str | None = None
    date_order: str | None = None
    has_semicolons: bool = False


@dataclass(frozen=True, eq=False)
class Sheet:
    format: str
    headings: Sequence[Heading]
    columns: Sequence[Cells]
    rows: Ints
    """Each row's number in the file."""
    habits: Habits = Habits()  # noqa: RUF009
    header_row: int | None = None
    """0 where the names are lacking, and None where the format has no rows for them."""
    skipped: Sequence[str] = ()
    """The lines above the names."""
    found: Mapping[str, str] = field(default_factory=dict)
    """The sheet, separator and encoding in use, where they apply."""
    sheets: Sequence[str] = ()
    remarks: Sequence[str] = ()
    short_rows: Ints = field(default_factory=lambda: np.zeros(0, int))
    """The numbers of those that end early."""

    def take(self, kept: Mask) -> "Sheet":
        if kept.all():
            return self
        columns = [c[kept] if isinstance(c, np.ndarray) else c.filter(kept) for c in self.columns]
        return replace(self, columns=columns, rows=self.rows[kept])


def are_filled(cells: Cells) -> Mask:
    return ~np.isnan(cells) if isinstance(cells, np.ndarray) else as_mask(cells.is_valid())


def rows_with_cells(columns: Sequence[Cells], rows: int) -> Mask:
    filled = np.zeros(rows, bool)
    for cells in columns:
        if filled.all():
            break
        filled |= are_filled(cells)
    return filled


def check_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise SatsumaError(f"It has {columns:,} columns, and the limit is {MOST_COLUMNS:,}.")
    check_room(rows, columns, "columns", 8)
