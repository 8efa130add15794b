"""Spoiling data on purpose. With one seed, more noise adds to what less noise did."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from satsuma.core.arrays import Array, Ints, check_room
from satsuma.core.data.column import Column
from satsuma.core.data.statistics import mean_and_deviation
from satsuma.core.data.table import Table


def _share_of(places: Ints, share: float, random: Generator) -> Ints:
    return random.permutation(places)[: round(len(places) * share)]


def flip_labels(table: Table, share: float, random: Generator) -> tuple[Table, int]:
    """Each chosen row gets another class that occurs or, for a number, some row's target."""
    target = table.require_target()
    cells, known = table[target.name].copy(), np.flatnonzero(table.known(target.name))
    draws, rows = random.random(len(table)), _share_of(known, share, random)
    if target.is_categorical:
        present = np.unique(cells[known])
        steps = 1 + (draws[rows] * (len(present) - 1)).astype(int)
        cells[rows] = present[
            (np.searchsorted(present, cells[rows]) + steps) % max(len(present), 1)
        ]
    else:
        cells[rows] = cells[known[(draws[rows] * len(known)).astype(int)]]
    changed = int((cells[rows] != table[target.name][rows]).sum())
    return table.with_cells({target.name: cells}), changed


def random_features(rows: int, count: int, random: Generator) -> Iterable[tuple[Column, Array]]:
    check_room(rows, count, "random features")
    return [(Column(f"noise {at + 1}"), random.normal(size=rows)) for at in range(count)]


def blank_out(table: Table, share: float, random: Generator) -> Table:
    """That share of each feature's cells."""
    blanked = {}
    for feature in table.features:
        rows = _share_of(np.arange(len(table)), share, random)
        blanked[feature.name] = table[feature.name].copy()
        blanked[feature.name][rows] = feature.blank(1)
    return table.with_cells(blanked)


def shift(table: Table, name: str, deviations: float) -> Table:
    return table.with_cells({name: table[name] + deviations * mean_and_deviation(table[name])[1]})
