"""A few facts about each column."""

from typing import Any, NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Ints
from satsuma.core.data.column import Column, Kind

_BARS = 20


def describe(column: Column, cells: Array) -> dict[str, Any]:
    """As JSON. The range and the mean are those of the finite values."""
    facts: dict[str, Any] = {"name": column.name, "kind": column.kind, "role": column.role}
    facts["missing"] = int(len(cells) - column.known(cells).sum())
    if column.is_categorical:
        facts["values"] = list(column.values)
    elif column.is_continuous and len(finite := _finite(cells)):
        for name, value in (("min", finite.min()), ("max", finite.max()), ("mean", _mean(finite))):
            is_time = column.kind is Kind.TIME
            facts[name] = _iso(column, value) if is_time else float(value)
    return facts


def _iso(column: Column, seconds: float) -> str:
    date, _, clock = column.show(seconds).partition(" ")
    return f"{date}T{clock or '00:00:00'}"


def _finite(cells: Array) -> Array:
    is_finite = np.isfinite(cells)
    return cells if is_finite.all() else cells[is_finite]


def _mean(finite: Array) -> float:
    with np.errstate(over="ignore", invalid="ignore"):
        mean = finite.mean()
    return float(mean if np.isfinite(mean) else (finite / len(finite)).sum())


def typical(column: Column, cells: Array) -> float:
    """The median, or the commonest category's code. NaN if no value is known."""
    if column.is_categorical:
        counts = np.bincount(cells + 1, minlength=2)[1:]
        return float(counts.argmax()) if counts.any() else np.nan
    return float(np.median(finite)) if len(finite := _finite(cells)) else np.nan


def mean_and_deviation(cells: Array) -> tuple[float, float]:
    """Of the finite values, as a population. NaN and 0 if there are none."""
    if len(finite := _finite(cells)) == 0:
        return np.nan, 0.0
    unit = max(-finite.min(), finite.max())
    unit = unit if unit > 1e150 else 1.0  # squares would overflow
    return _mean(finite), float((finite / unit).std() * unit) if np.ptp(finite / unit) else 0.0


def extremes(cells: Array) -> tuple[float, float]:
    """The lowest and the highest finite value, or NaN."""
    finite = _finite(cells)
    return (float(finite.min()), float(finite.max())) if len(finite) else (np.nan, np.nan)


class Profile(NamedTuple):
    column: Column
    missing: int
    different: int
    typical: float = np.nan
    mean: float = np.nan
    deviation: float = np.nan
    """The sample standard deviation."""
    lowest: float = np.nan
    highest: float = np.nan
    bars: Ints | None = None
    """Counts, groups by bins. Of many categories, only the commonest."""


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
        return Profile(column, missing, np.count_nonzero(counts), typical(column, cells), bars=bars)
    ordered = np.sort(_finite(cells))
    if (count := len(ordered)) == 0:
        return Profile(column, missing, 0)
    low, high, different = (
        ordered[0],
        ordered[-1],
        1 + np.count_nonzero(ordered[1:] != ordered[:-1]),
    )
    bins = min(_BARS, different)
    shares = (cells / 2 - low / 2) / (high / 2 - low / 2 or 1)
    bin_of_row = np.where(np.isfinite(cells), np.minimum(shares * bins, bins - 1), -1).astype(
        np.intp
    )
    mean, deviation = mean_and_deviation(ordered)
    median = ordered[(count - 1) // 2] / 2 + ordered[count // 2] / 2
    spread = deviation * (count / (count - 1)) ** 0.5 if count > 1 else np.nan
    bars = _count(bin_of_row, bins, group_of_row, groups)
    return Profile(column, missing, different, median, mean, spread, low, high, bars)


def _count(bin_of_row: Ints, bins: int, group_of_row: Ints, groups: int) -> Ints:
    counts = np.bincount(group_of_row * (bins + 1) + bin_of_row + 1, minlength=groups * (bins + 1))
    return counts.reshape(groups, bins + 1)[:, 1:]
