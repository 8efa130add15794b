"""Writing a table as CSV."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column, Kind
from satsuma.core.data.table import Table


def write_csv(table: Table, path: Path) -> None:
    from satsuma.core.data.frames import frame_of  # pandas is slow to import

    frame = frame_of([_as_inert_text(column, table[column.name]) for column in table.columns])
    header = [_inert(column.name) for column in table.columns]
    frame.to_csv(path, index=False, header=header, encoding="utf-8")


def _as_inert_text(column: Column, cells: Array) -> tuple[Column, Array]:
    if column.is_continuous:
        return column, cells
    if column.is_categorical:
        cells = replace(column, values=tuple(map(_inert, column.values))).names(cells)
    else:
        cells = np.array([cell and _inert(cell) for cell in cells], object)
    return Column(column.name, Kind.TEXT), cells


def _inert(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    is_formula = cell.startswith(("=", "+", "-", "@", "\t", "\r")) and cell[1:].strip("0123456789.")
    return f"'{cell}" if is_formula else cell
