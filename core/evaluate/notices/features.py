"""Features that name the row, give the target away, or differ between training and test."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Floats, finite
from satsuma.core.data.column import Column, Kind
from satsuma.core.data.encoding import encode
from satsuma.core.data.selection import thinned
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.notices.notice import Notice, blaming_rows
from satsuma.core.jobs import current_job

FEWEST_ROWS = 30
_FEWEST_FOR_A_PERFECT_CUT = 200
_FEWEST_IN_A_CLASS = 10
_SAMPLE = 2_000
_SMALLEST_SHIFT, _FALSE_ALARMS = 0.2, 0.001


def suspect_features(data: Table) -> Iterator[Notice]:
    sample = data.take(thinned(len(data), _SAMPLE))
    sample = sample.take(np.unique(sample.ids, return_index=True)[1])
    for kind, test, verdict in (
        ("row_id", _names_rows, "{} is different in every row, like an ID."),
        ("giveaway", _gives_away, "{} alone gives the target away."),
    ):
        if name := next((feature.name for feature in sample.features if test(sample, feature)), ""):
            blames = blaming_rows(partial(_has_feature, name))
            yield Notice(kind, verdict.format(text.quoted(name)), blames)


def _has_feature(name: str, table: Table) -> bool:
    return any(feature.name == name for feature in table.features)


def _names_rows(table: Table, feature: Column) -> bool:
    current_job().check()
    cells = finite(feature.as_floats(table[feature.name]))
    if len(cells) < FEWEST_ROWS or feature.kind is Kind.TIME or (cells != np.floor(cells)).any():
        return False
    if len(np.unique(cells)) < len(cells):
        return False
    # Whole numbers that were drawn at random from so narrow a range would repeat.
    return feature.is_categorical or cells.max() - cells.min() < len(cells) ** 2 / 25


def _gives_away(table: Table, feature: Column) -> bool:
    target, cells = table.require_target(), feature.as_floats(table[feature.name])
    known = np.isfinite(cells)
    x, y = cells[known], table[target.name][known]
    if len(x) < max(FEWEST_ROWS, len(table) / 2) or x.min() == x.max() or y.min() == y.max():
        return False
    if target.is_continuous:
        with np.errstate(all="ignore"):
            return feature.is_continuous and abs(np.corrcoef(x, y)[0, 1]) > 0.9999
    if np.sort(np.bincount(y))[-2] < _FEWEST_IN_A_CLASS:
        return False
    order = np.argsort(x)
    new_value, new_class = np.diff(x[order]) != 0, np.diff(y[order]) != 0
    if (new_class & ~new_value).any():
        return False
    is_code = 10 * (new_value.sum() + 1) <= len(x)
    is_cut = new_class.sum() + 1 == np.count_nonzero(np.bincount(y))
    return bool(
        is_code or (is_cut and feature.is_continuous and len(x) >= _FEWEST_FOR_A_PERFECT_CUT)
    )


def shifted(train: Table, test: Table) -> Iterator[Notice]:
    """By the widest gap between two distributions, as in Kolmogorov and Smirnov's test."""
    samples = [table.take(thinned(len(table), _SAMPLE)) for table in (train, test)]
    first, second = (one.take(np.unique(one.ids, return_index=True)[1]) for one in samples)
    columns = [c for c in (*train.features, train.require_target()) if c.name in test]
    gaps = {}
    for column in columns:
        current_job().check()
        try:
            a, b = (finite(encode(table, [column])[0]) for table in (first, second))
        except SatsumaError:
            continue  # the model says so, if it needs the column
        if min(len(a), len(b)) >= FEWEST_ROWS:
            chances = 2 * len(columns) * max(len(column.values), 1) / _FALSE_ALARMS
            by_chance = np.sqrt(np.log(chances) / 2 * (1 / len(a) + 1 / len(b)))
            if (gap := _widest_gap(a, b, column)) > max(by_chance, _SMALLEST_SHIFT):
                gaps[column.name] = gap
    if gaps:
        names = text.listed(
            [*map(text.quoted, sorted(gaps, key=gaps.__getitem__, reverse=True))], 3
        )
        sentence = f"The test rows are clearly unlike the training rows in {names}."
        yield Notice(
            "shift", sentence, blaming_rows(lambda table: not table.shares_rows_with(train).any())
        )


def _widest_gap(a: Floats, b: Floats, column: Column) -> float:
    places = np.union1d(a, b)
    gaps = np.subtract(*(np.sort(one).searchsorted(places, "right") / len(one) for one in (a, b)))
    return float(np.abs(np.diff(gaps, prepend=0) if column.is_categorical else gaps).max())
