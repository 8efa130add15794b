"""Excel and OpenDocument workbooks."""

import io
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from satsuma.core import text
from satsuma.core.data.column import Kind
from satsuma.core.data.readers import schema
from satsuma.core.data.readers.layout import HEAD_ROWS, Head, find_layout
from satsuma.core.data.readers.options import Parsing
from satsuma.core.data.readers.sheet import Cells, Heading, Sheet, rows_with_cells
from satsuma.core.data.readers.source import Source
from satsuma.core.data.spelling.strings import strings, tidied
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

_ROWS_AT_ONCE = 2_000


def read_workbook(source: Source, options: Parsing) -> Sheet:
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(source.content)) as book:
            return _read(book, options)
    except PasswordError as error:
        raise SatsumaError("The workbook needs a password. Save a copy without one.") from error
    except CalamineError as error:
        raise SatsumaError(
            f"The workbook is damaged, too large, or not a workbook ({error})."
        ) from error


def _read(book: CalamineWorkbook, options: Parsing) -> Sheet:
    about = sorted(book.sheets_metadata, key=lambda one: one.visible != SheetVisibleEnum.Visible)
    names = [
        one.name for one in about if one.typ == SheetTypeEnum.WorkSheet and one.name != schema.KEY
    ]
    if options.sheet is not None and options.sheet not in names:
        raise no_such_sheet(options.sheet, names)
    loaded = (_load(book, name) for name in ([options.sheet] if options.sheet else names))
    best: CalamineSheet | None = None
    for one in loaded:  # a cover sheet, with a line or two of notes, is passed over
        best = one if best is None or one.width > best.width else best
        if one.width > 1 and one.height > 1:
            best = one
            break
    if best is None or best.start is None:
        raise SatsumaError(f"The {'sheet' if options.sheet else 'workbook'} is empty.")
    cells = _cells_of(best)
    above = best.start[0] if options.header_row is None else 0
    rows = cells[above:][: HEAD_ROWS + (options.header_row or 0)]
    layout = find_layout(
        Head([[_written(cell) for cell in row] for row in rows]), options.header_row
    )
    headings = layout.headings or [Heading()] * cells.shape[1]
    if schema.KEY in book.sheet_names and best.name == names[0]:
        stored = schema.stored_headings("".join(map(str, _cells_of(_load(book, schema.KEY)).flat)))
        if len(cells) and all(name in stored for name in cells[0] if name) and any(cells[0]):
            layout = layout._replace(header_row=1, first_row=1, skipped=[])
            headings, above = [stored.get(name, Heading()) for name in cells[0]], 0
        else:
            headings = [stored.get(heading.name, heading) for heading in headings]
    first = above + layout.first_row
    is_marked = cells[first:, 0] == schema.EMPTY_ROW
    cells[first:, 0][is_marked] = ""
    columns = [_column(*pair) for pair in zip(cells[first:].T, headings, strict=True)]
    sheet = Sheet(
        "Workbook",
        headings,
        columns,
        np.arange(first, len(cells)) + 1,
        layout.habits._replace(decimal_mark=layout.habits.decimal_mark or "."),
        layout.header_row and above + layout.header_row,
        layout.skipped,
        {"sheet": best.name},
        names,
    )
    return sheet.take(rows_with_cells(columns, len(sheet.rows)) | is_marked)


def no_such_sheet(name: str, names: Sequence[str]) -> SatsumaError:
    others = text.listed([text.quoted(other) for other in names], most=8)
    return SatsumaError(f"It has no sheet or file called {text.quoted(name)}. It has {others}.")


def _load(book: CalamineWorkbook, name: str) -> CalamineSheet:
    return book.get_sheet_by_name(name, load_merged_cells=False)


def _cells_of(sheet: CalamineSheet) -> np.ndarray:
    """From the sheet's first row, and from the first column that is used."""
    height = sheet.end[0] + 1 if sheet.end else 0
    cells, rows = np.full((height, sheet.width), "", object), sheet.iter_rows() if height else ()
    for at in range(0, height, _ROWS_AT_ONCE):
        current_job().report(at / height)
        some = [row[-sheet.width :] for row in islice(rows, _ROWS_AT_ONCE)]
        cells[at : at + len(some)] = some
    return cells


def _column(cells: np.ndarray, heading: Heading) -> Cells:
    current_job().check()
    known = cells != ""
    if heading.kind in (None, Kind.NUMERIC) and set(map(type, cells[known])) <= {int, float}:
        return np.where(known, cells, np.nan).astype(np.float64)
    if heading.is_literal:
        return strings([_written(cell) or None for cell in cells])
    return tidied(strings([_written(cell) for cell in cells]))


def _written(cell: Any) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
