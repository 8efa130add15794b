"""Changing a column's kind."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.arrays import Array, Floats
from satsuma.core.data.column import (
    DAY,
    EARLIEST,
    LATEST,
    MISSING_CODE,
    Column,
    Kind,
    Role,
    as_moments,
)
from satsuma.core.data.spelling.dates import read_dates, start_of_day
from satsuma.core.data.spelling.numbers import read_numbers
from satsuma.core.data.spelling.strings import Strings, strings, tidied
from satsuma.core.data.spelling.words import in_order
from satsuma.core.errors import SatsumaError

SPREADSHEET_EPOCH = -25_569 * DAY


def as_strings(column: Column, cells: Array) -> Strings:
    """Each cell in writing, with nothing rounded away."""
    if column.is_categorical:
        return strings(column.values).take(pa.array(cells, mask=cells == MISSING_CODE))
    if column.kind is Kind.TEXT:
        return strings(cells)
    if column.kind is Kind.TIME:
        known = cells[~np.isnan(cells)]
        unit = (
            "date32"
            if not (known % DAY).any()
            else f"timestamp[{'us' if (known % 1).any() else 's'}]"
        )
        return pa.array(as_moments(cells), from_pandas=True).cast(unit).cast(pa.large_string())
    numbers = pa.array(cells + 0.0, from_pandas=True)
    is_whole = (np.abs(cells) < 2**53) & (cells == np.floor(cells))  # or 10000000000 would be 1e+10
    whole = pa.array(np.where(is_whole, cells, 0).astype(np.int64)).cast(pa.large_string())
    return pc.if_else(is_whole, whole, numbers.cast(pa.large_string()))


def categorised(
    column: Column, words: Strings, first: tuple[str, ...] = ()
) -> tuple[Column, Array]:
    """A categorical column of those words, in order, after any that are named `first`."""
    values = tuple(dict.fromkeys((*first, *in_order(words.drop_null().unique()))))
    codes = pc.index_in(words, strings(values)).fill_null(MISSING_CODE).to_numpy()
    return replace(column, kind=Kind.CATEGORICAL, values=values), codes


def convert(column: Column, cells: Array, kind: Kind) -> tuple[Column, Array]:
    """A cell that the new kind cannot hold becomes missing. Text can only be a meta."""
    if kind is column.kind:
        return column, cells
    changed = Column(column.name, kind, Role.META if kind is Kind.TEXT else column.role)
    if kind is Kind.TEXT:
        return changed, as_strings(column, cells).to_numpy(zero_copy_only=False)
    if kind is Kind.CATEGORICAL:
        return categorised(changed, as_strings(column, cells))
    if column.is_continuous:
        return changed, as_times(cells) if kind is Kind.TIME else cells
    words = tidied(strings(column.values if column.is_categorical else cells))
    values = _numbers_of(words) if kind is Kind.NUMERIC else _times_of(column.name, words)
    return changed, np.append(values, np.nan)[cells] if column.is_categorical else values


def _numbers_of(words: Strings) -> Floats:
    numbers = read_numbers(words)
    return numbers.values(numbers.mark or ".")


def _times_of(name: str, words: Strings) -> Floats:
    dates = read_dates(words)
    if dates.doubtful.any() and len(dates.orders) != 1:
        example = text.quoted(words[int(dates.doubtful.argmax())].as_py())
        raise SatsumaError(
            f"{example} in {text.quoted(name)} could have the day or the month first."
            " Write the year first, or say which in the File widget."
        )
    if dates.readable.any():
        return dates.values(min(dates.orders, default="day_first"))
    return as_times(_numbers_of(words))


def as_times(numbers: Floats) -> Floats:
    """Numbers as years, as 20240131, as a spreadsheet's days, or else as seconds since 1970."""
    known, one = numbers[~np.isnan(numbers)], np.ones(len(numbers))
    low, high = known.min(initial=np.inf), known.max(initial=-np.inf)
    if low >= 1000 and high <= 2999:
        return start_of_day(np.floor(numbers), one, one)
    if low >= 10_000_101 and high <= 29_991_231:
        return start_of_day(numbers // 10_000, numbers // 100 % 100, numbers % 100)
    seconds = numbers * DAY + SPREADSHEET_EPOCH if low > 0 and high < 100_000 else numbers
    return np.where((seconds >= EARLIEST) & (seconds <= LATEST), seconds, np.nan)


def typed_value(column: Column, written: str) -> float:
    """A number or a date that a user typed for that column."""
    value = convert(Column(column.name, Kind.TEXT), np.array([written], object), column.kind)[1][0]
    if np.isnan(value):
        noun = "a date, such as 2024-12-31" if column.kind is Kind.TIME else "a number"
        raise SatsumaError(f"{text.quoted(column.name)} needs {noun}, not {text.quoted(written)}.")
    return float(value)
