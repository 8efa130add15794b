"""Spoiling data on purpose. With one seed, more noise adds to what less noise did."""

from collections.abc import Iterable
from typing import Annotated

import numpy as np
from numpy.random import Generator
from pydantic import Field

from satsuma.core.arrays import Array, Ints
from satsuma.core.data.column import Column
from satsuma.core.data.statistics import mean_and_deviation
from satsuma.core.data.table import Table
from satsuma.core.memory import check_room
from satsuma.core.settings import Form, Seed, Settings


def _share_of(places: Ints, share: float, random: Generator) -> Ints:
    return random.permutation(places)[: round(len(places) * share)]


def _flip_labels(table: Table, share: float, random: Generator) -> Table:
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
    return table.with_cells({target.name: cells})


def random_features(rows: int, count: int, random: Generator) -> Iterable[tuple[Column, Array]]:
    check_room(rows, count, "random features", 8)
    return [(Column(f"noise {at + 1}"), random.normal(size=rows)) for at in range(count)]


def _blank_out(table: Table, share: float, random: Generator) -> Table:
    """That share of each feature's cells."""
    blanked = {}
    for feature in table.features:
        rows = _share_of(np.arange(len(table)), share, random)
        blanked[feature.name] = table[feature.name].copy()
        blanked[feature.name][rows] = feature.blank(1)
    return table.with_cells(blanked)


def _shift(table: Table, name: str, deviations: float) -> Table:
    return table.with_cells({name: table[name] + deviations * mean_and_deviation(table[name])[1]})


_Share = Annotated[float, Form(slider=(0, 1), percent=True)]


class Noise(Settings):
    flip: _Share = Field(
        0.1,
        ge=0,
        le=1,
        title="Flip labels",
        description="That share of the rows gets another class, or another row's number.",
    )
    irrelevant: Annotated[int, Form(slider=(0, 100))] = Field(
        0,
        ge=0,
        le=100_000,
        title="Add irrelevant features",
        description="Random numbers, with mean 0 and deviation 1.",
    )
    blank: _Share = Field(
        0,
        ge=0,
        le=1,
        title="Blank out values",
        description="That share of each feature goes missing.",
    )
    shift: Annotated[float, Form(slider=(-3, 3), step=0.1)] = Field(
        0,
        ge=-1e6,
        le=1e6,
        title="Shift a feature",
        description="By so many of its standard deviations.",
    )
    shifted: Annotated[str | None, Form()] = Field(
        None, title="Feature to shift", description="Unless chosen, the first that is numeric."
    )
    seed: Annotated[Seed, Form()] = 0

    def feature_to_shift(self, table: Table) -> str:
        numeric = [feature.name for feature in table.features if feature.is_continuous]
        return self.shifted if self.shifted in numeric else next(iter(numeric), "")

    def apply(self, table: Table) -> Table:
        # One stream each, so that moving one slider leaves the other noise as it is.
        for_labels, for_blanks, for_features = np.random.default_rng(self.seed).spawn(3)
        if self.flip and table.target:
            table = _flip_labels(table, self.flip, for_labels)
        if self.shift and (name := self.feature_to_shift(table)):
            table = _shift(table, name, self.shift)
        if self.blank:
            table = _blank_out(table, self.blank, for_blanks)
        return table.with_columns(random_features(len(table), self.irrelevant, for_features))
