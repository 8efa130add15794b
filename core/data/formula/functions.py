"""The functions that a formula can call."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np

from satsuma.core.arrays import Array
from satsuma.core.data.column import DAY, as_moments
from satsuma.core.data.formula.values import Value, alike


class Function(NamedTuple):
    usage: str
    about: str
    call: Callable[..., Value]
    arguments: range = range(1, 2)


def _on_numbers(name: str, about: str, work: Callable[[Array], Array]) -> Function:
    return Function(f"{name}(x)", about, lambda x: Value("number", work(x.numbers(f"{name}()"))))


def _extreme(name: str, pick: Callable[[Array, Array], Array], *values: Value) -> Value:
    return Value("number", reduce(pick, (value.numbers(f"{name}()") for value in values)))


def _round(x: Value, decimals: Value | None = None) -> Value:
    """Halves go away from zero, as in a spreadsheet."""
    numbers, unit = x.numbers("round()"), 10.0 ** (decimals.numbers("round()") if decimals else 0)
    return Value(
        "number", np.copysign(np.floor(np.abs(numbers * unit).round(9) + 0.5), numbers) / unit
    )


def choose(condition: Value, then: Value, otherwise: Value) -> Value:
    holds, (then, otherwise) = condition.need("if()", "truth"), alike(then, otherwise)
    blank: Any = None if then.sort == "words" else np.nan
    return Value(
        then.sort,
        np.where(np.isnan(holds), blank, np.where(holds == 1, then.cells, otherwise.cells)),
    )


def _is_missing(x: Value) -> Value:
    return Value.truth(x.missing)


def _on_dates(name: str, about: str, work: Callable[[Array], Array]) -> Function:
    def call(date: Value) -> Value:
        seconds = date.need(f"{name}()", "time")
        return Value("number", np.where(date.missing, np.nan, work(np.nan_to_num(seconds))))

    return Function(f"{name}(date)", about, call)


def _count(unit: str, seconds: Array) -> Array:
    """Whole years or months since 1970."""
    return as_moments(seconds).astype(f"datetime64[{unit}]").astype(np.int64)


def _day_of_month(seconds: Array) -> Array:
    first = _count("M", seconds).astype("datetime64[M]").astype("datetime64[D]").astype(np.int64)
    return np.asarray(seconds // DAY - first + 1)


def on_words(work: Callable[..., object], *values: Value) -> Array:
    """None wherever one of them is missing."""
    columns = np.broadcast_arrays(*(value.as_sort("words").cells for value in values))
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return np.array([None if None in row else work(*row) for row in rows], object)


_LISTED = (
    Function("if(condition, a, b)", "a where it holds, else b.", choose, range(3, 4)),
    Function("missing(x)", "Whether it is missing.", _is_missing),
    Function(
        "fill(x, y)",
        "x, or y where x is missing.",
        lambda x, y: choose(_is_missing(x), y, x),
        range(2, 3),
    ),
    Function("round(x, decimals)", "To the nearest.", _round, range(1, 3)),
    Function(
        "min(a, b)", "The lowest, in each row.", partial(_extreme, "min", np.minimum), range(2, 100)
    ),
    Function(
        "max(a, b)",
        "The highest, in each row.",
        partial(_extreme, "max", np.maximum),
        range(2, 100),
    ),
    _on_numbers("abs", "Without its sign.", np.abs),
    _on_numbers("sqrt", "The square root.", np.sqrt),
    _on_numbers("exp", "e to that power.", np.exp),
    _on_numbers("log", "The natural logarithm.", np.log),
    _on_numbers("log2", "The logarithm to base 2.", np.log2),
    _on_numbers("log10", "The logarithm to base 10.", np.log10),
    _on_numbers("floor", "Rounded down.", np.floor),
    _on_numbers("ceil", "Rounded up.", np.ceil),
    _on_numbers("sin", "The sine, of radians.", np.sin),
    _on_numbers("cos", "The cosine, of radians.", np.cos),
    _on_numbers("tan", "The tangent, of radians.", np.tan),
    _on_dates("year", "Such as 2024.", lambda seconds: _count("Y", seconds) + 1970),
    _on_dates("month", "From 1 to 12.", lambda seconds: _count("M", seconds) % 12 + 1),
    _on_dates("day", "From 1 to 31.", _day_of_month),
    _on_dates("weekday", "From 1, Monday, to 7.", lambda seconds: (seconds // DAY + 3) % 7 + 1),
    _on_dates("hour", "From 0 to 23.", lambda seconds: seconds % DAY // 3600),
    Function(
        "contains(text, part)",
        "Whether it has that part.",
        lambda a, b: Value("truth", on_words(str.__contains__, a, b).astype(float)),
        range(2, 3),
    ),
    Function(
        "length(text)",
        "How many letters it has.",
        lambda x: Value("number", on_words(len, x).astype(float)),
    ),
    Function("lower(text)", "In small letters.", lambda x: Value("words", on_words(str.lower, x))),
    Function("upper(text)", "In capitals.", lambda x: Value("words", on_words(str.upper, x))),
    Function("number(text)", "Read as a number, or missing.", lambda x: x.as_sort("number")),
    Function("text(x)", "Written out.", lambda x: x.as_sort("words")),
)
FUNCTIONS = {function.usage.partition("(")[0]: function for function in _LISTED}
