"""A few facts about each column."""

from typing import Any, NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Ints, finite
from satsuma.core.data.column import Column, Kind

_BARS = 20


def describe(column: Column, cells: Array) -> dict[str, Any]:
    """As JSON. The range and the mean are those of the finite values."""
    facts: dict[str, Any] = {"name": column.name, "kind": column.kind, "role": column.role}
    facts["missing"] = int(len(cells) - column.known(cells).sum())
    if column.is_categorical:
        facts["values"] = list(column.values)
    elif column.is_continuous and len(values := finite(cells)):
        for name, value in (("min", values.min()), ("max", values.max()), ("mean", _mean(values))):
            is_time = column.kind is Kind.TIME
            facts[name] = _iso(column, value) if is_time else float(value)
    return facts


def _iso(column: Column, seconds: float) -> str:
    date, _, clock = column.show(seconds).partition(" ")
    return f"{date}T{clock or '00:00:00'}"


def _mean(values: Array) -> float:
    with np.errstate(over="ignore", invalid="ignore"):
        mean = values.mean()
    return float(mean if np.isfinite(mean) else (values / len(values)).sum())


def typical(column: Column, cells: Array) -> float:
    """The median, or the commonest category's code. NaN if no value is known."""
    if column.is_categorical:
        counts = np.bincount(cells + 1, minlength=2)[1:]
        return float(counts.argmax()) if counts.any() else np.nan
    return float(np.median(values)) if len(values := finite(cells)) else np.nan


def mean_and_deviation(cells: Array) -> tuple[float, float]:
    """Of the finite values, as a population. NaN and 0 if there are none."""
    if len(values := finite(cells)) == 0:
        return np.nan, 0.0
    unit = max(-values.min(), values.max())
    unit = unit if unit > 1e150 else 1.0  # squares would overflow
    return _mean(values), float((values / unit).std() * unit) if np.ptp(values / unit) else 0.0


def extremes(cells: Array) -> tuple[float, float]:
    """The lowest and the highest finite value, or NaN."""
    values = finite(cells)
    return (float(values.min()), float(values.max())) if len(values) else (np.nan, np.nan)


class Profile(NamedTuple):
    column: Column
    missing: int
    different: int
    median: float = np.nan
    mean: float = np.nan
    deviation: float = np.nan
    """The sample standard deviation."""
    lowest: float = np.nan
    highest: float = np.nan
    bars: Ints | None = None
    """Counts, groups by bins. Of many categories, only the commonest."""
    commonest: str | None = None


def profile(column: Column, cells: Array, group_of_row: Ints, groups: int) -> Profile:
    known = column.known(cells)
    missing = int(len(cells) - known.sum())
    if column.kind is Kind.TEXT:
        return Profile(column, missing, len(set(cells[known])))
    if column.is_categorical:
        counts = np.bincount(cells[known], minlength=len(column.values))
        shown = np.sort(np.argsort(-counts, kind="stable")[:_BARS])
        bin_of_code = np.full(len(counts) + 1, -1)
        bin_of_code[shown] = np.arange(len(shown))
        bars = _count(bin_of_code[cells], len(shown), group_of_row, groups)
        commonest = column.values[counts.argmax()] if counts.any() else None
        return Profile(
            column, missing, int(np.count_nonzero(counts)), bars=bars, commonest=commonest
        )
    ordered = np.sort(finite(cells))
    if (count := len(ordered)) == 0:
        return Profile(column, missing, 0)
    low, high = ordered[0], ordered[-1]
    different = 1 + int(np.count_nonzero(ordered[1:] != ordered[:-1]))
    bins = min(_BARS, different)
    shares = (cells / 2 - low / 2) / (high / 2 - low / 2 or 1)
    bin_of_row = np.where(np.isfinite(cells), np.minimum(shares * bins, bins - 1), -1)
    mean, deviation = mean_and_deviation(ordered)
    median = ordered[(count - 1) // 2] / 2 + ordered[count // 2] / 2
    spread = deviation * (count / (count - 1)) ** 0.5 if count > 1 else np.nan
    bars = _count(bin_of_row.astype(np.intp), bins, group_of_row, groups)
    return Profile(column, missing, different, median, mean, spread, low, high, bars)


def _count(bin_of_row: Ints, bins: int, group_of_row: Ints, groups: int) -> Ints:
    counts = np.bincount(group_of_row * (bins + 1) + bin_of_row + 1, minlength=groups * (bins + 1))
    return counts.reshape(groups, bins + 1)[:, 1:]
