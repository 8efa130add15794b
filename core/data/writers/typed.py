"""Excel and Parquet, whose cells have types, and which have room for kinds and roles."""

import math
from collections.abc import Callable
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter

from satsuma.core import text
from satsuma.core.data.column import DAY, Column, Kind, as_moments
from satsuma.core.data.converting import SPREADSHEET_EPOCH, as_strings
from satsuma.core.data.readers import schema
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError

_MOST_ROWS, _MOST_COLUMNS, _MOST_LETTERS = 1_048_575, 16_384, 32_767
_FIRST_SURE_DAY = 61  # Excel counts a 29 February 1900, and has no dates before that year
_ROWS_AT_ONCE = 2_000


def write_parquet(table: Table, file: IO[bytes]) -> None:
    def array(column: Column) -> Any:
        cells = table[column.name]
        if column.is_categorical:
            codes = pa.array(cells, mask=cells < 0)
            values = pa.array(column.values, pa.string())
            return pa.DictionaryArray.from_arrays(codes, values, ordered=column.ordered)
        if column.kind is Kind.TEXT:
            return as_strings(column, cells)
        return pa.array(as_moments(cells) if column.kind is Kind.TIME else cells, from_pandas=True)

    arrays = {column.name: array(column) for column in table.columns}
    pq.write_table(pa.table(arrays, metadata={schema.KEY: schema.dump_schema(table.columns)}), file)


class _Exact(float):
    """XlsxWriter rounds to 16 digits, and a float may need 17 to come back the same."""

    def __format__(self, spec: str) -> str:
        return float.__repr__(self)


def write_xlsx(table: Table, file: IO[bytes]) -> None:
    if len(table) > _MOST_ROWS or len(table.columns) > _MOST_COLUMNS:
        raise SatsumaError(
            f"A sheet holds {_MOST_ROWS:,} rows of {_MOST_COLUMNS:,} columns. Use CSV or Parquet."
        )
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        sheet, bold = book.add_worksheet("Data"), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for place, column in enumerate(table.columns):
            sheet.write_string(0, place, column.name, bold)
            width = max(
                map(len, (column.name, *column.values, " " * 18 * (column.kind is Kind.TIME)))
            )
            sheet.set_column(place, place, min(max(width + 2, 9), 40))
        writers = [_cell_writer(book, sheet, table, column) for column in table.columns]
        for start in range(0, len(table), _ROWS_AT_ONCE):
            some = table.take(slice(start, start + _ROWS_AT_ONCE))
            rows = zip(*(_values(some, column) for column in table.columns), strict=True)
            for row, values in enumerate(rows, start + 1):
                for place, value in enumerate(values):
                    if value is not None:
                        writers[place](row, place, value)
                if all(value is None for value in values):
                    sheet.write_string(row, 0, schema.EMPTY_ROW)
        notes, about = book.add_worksheet(schema.KEY), schema.dump_schema(table.columns)
        notes.hide()
        for row, start in enumerate(range(0, len(about), _MOST_LETTERS)):
            notes.write_string(row, 0, about[start : start + _MOST_LETTERS])


def _values(table: Table, column: Column) -> list[Any]:
    cells = table[column.name]
    if column.is_continuous:
        cells = np.where(np.isnan(cells), None, cells)  # type: ignore[call-overload]
    values: list[Any] = (column.names(cells) if column.is_categorical else cells).tolist()
    return values


def _cell_writer(
    book: Any, sheet: Any, table: Table, column: Column
) -> Callable[[int, int, Any], None]:
    """Text is always written as a string, so that a spreadsheet never runs it."""

    def write_text(row: int, place: int, value: str) -> None:
        if sheet.write_string(row, place, value):
            raise SatsumaError(
                f"{text.quoted(column.name)}, row {row}, has more than the {_MOST_LETTERS:,}"
                " letters that a cell holds. Use CSV or Parquet."
            )

    def write_number(row: int, place: int, value: float) -> None:
        if math.isinf(value):
            sheet.write_string(row, place, str(value))
        else:
            sheet.write_number(row, place, _Exact(value))

    if column.kind is not Kind.TIME:
        return write_number if column.is_continuous else write_text
    clock = " hh:mm:ss" if (table[column.name] % DAY > 0).any() else ""
    as_date = book.add_format({"num_format": f"yyyy-mm-dd{clock}"})

    def write_time(row: int, place: int, value: float) -> None:
        days = (value - SPREADSHEET_EPOCH) / DAY
        if days < _FIRST_SURE_DAY or round(value, 3) != value:  # or it would lose the fraction
            sheet.write_string(row, place, column.show(value))
        else:
            sheet.write_number(row, place, _Exact(days), as_date)

    return write_time
