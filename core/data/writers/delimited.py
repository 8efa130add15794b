"""CSV and Orange's .tab."""

import csv
import io
from collections.abc import Sequence
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.converting import as_strings
from satsuma.core.data.readers import flags
from satsuma.core.data.readers.assembling import assemble
from satsuma.core.data.readers.options import ReadOptions
from satsuma.core.data.readers.sheet import Cells, Heading, Sheet, rows_with_cells
from satsuma.core.data.spelling.strings import strings
from satsuma.core.data.spelling.words import guarded
from satsuma.core.data.table import Table


def write_csv(table: Table, file: IO[bytes], mark_columns: bool) -> None:
    columns = [_cells(table, column) for column in table.columns]
    if mark_columns:
        _write(file, [_marked_names(table, columns)], _with_no_empty_row(columns), ",")
    else:
        _write(file, [[column.name for column in table.columns]], columns, ",")


def write_tab(table: Table, file: IO[bytes]) -> None:
    header = list(zip(*map(flags.in_rows, table.columns), strict=True))
    _write(file, header, _with_no_empty_row([_cells(table, c) for c in table.columns]), "\t")


def _cells(table: Table, column: Column) -> Cells:
    if column.kind is Kind.NUMERIC:
        return table[column.name]
    written = as_strings(column, table[column.name])
    return written if column.kind is Kind.TIME else guarded(written)


def _with_no_empty_row(columns: list[Cells]) -> list[Cells]:
    """A row with nothing in it would be skipped as an empty line, so it gets a “?”."""
    if not columns or (filled := rows_with_cells(columns, len(columns[0]))).all():
        return columns
    first = pa.array(columns[0], from_pandas=True).cast(pa.large_string())
    return [pc.if_else(filled, first, "?"), *columns[1:]]


def _marked_names(table: Table, columns: list[Cells]) -> list[str]:
    """A plain name wherever the reader would guess the column right."""
    if not columns:
        return []
    headings = [Heading(column.name) for column in table.columns]
    sheet = Sheet("Text", headings, columns, np.arange(len(table)), header_row=1)
    reading = assemble(sheet, ReadOptions())
    if any(question.is_open for question in reading.questions):
        return [flags.in_name(column) for column in table.columns]
    is_wrong = [
        (guess.kind, guess.role) != (column.kind, column.role)
        or flags.from_name(column.name).name != column.name
        or not any(map(str.isalpha, column.name))
        for guess, column in zip(reading.table.columns, table.columns, strict=True)
    ]
    # Once a name has flags, the reader proposes no target.
    return [
        flags.in_name(column)
        if wrong or (column.role is Role.TARGET and any(is_wrong))
        else column.name
        for column, wrong in zip(table.columns, is_wrong, strict=True)
    ]


def _write(
    file: IO[bytes], header: Sequence[Sequence[str]], columns: list[Cells], separator: str
) -> None:
    lines = io.StringIO()
    writer = csv.writer(lines, delimiter=separator, lineterminator="\n")
    writer.writerows(guarded(strings(row), are_names=True).to_pylist() for row in header)
    file.write(lines.getvalue().encode())
    if not columns:
        return
    arrays = [pa.array(cells, from_pandas=True) for cells in columns]
    options = pyarrow.csv.WriteOptions(include_header=False, delimiter=separator)
    pyarrow.csv.write_csv(pa.table(arrays, names=[""] * len(arrays)), file, options)
