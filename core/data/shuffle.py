"""Breaking the link between columns on purpose."""

import math
from collections.abc import Iterable
from typing import Annotated

import numpy as np
from pydantic import Field

from satsuma.core.data.table import Table
from satsuma.core.settings import Form, Seed, Settings


def shuffle_columns(table: Table, names: Iterable[str], rows: int, seed: int) -> Table:
    """Choose that many rows, and permute each named column among them, each on its own."""
    random = np.random.default_rng(seed)
    chosen = random.permutation(len(table))[:rows]
    shuffled = {}
    for name in names:
        cells = table[name].copy()
        cells[chosen] = cells[random.permutation(chosen)]
        shuffled[name] = cells
    return table.with_cells(shuffled)


class Shuffle(Settings):
    target: Annotated[bool, Form()] = Field(
        True,
        title="Shuffle the target",
        description="Rows swap their targets, so that the features no longer predict them.",
    )
    features: Annotated[bool, Form()] = Field(
        False, title="Shuffle the features", description="Each feature is shuffled on its own."
    )
    fraction: Annotated[float, Form(slider=(0, 1), percent=True)] = Field(
        1.0, ge=0, le=1, title="Share of the rows", description="The other rows stay as they are."
    )
    seed: Annotated[Seed, Form(last=True)] = 0

    def columns_in(self, table: Table) -> list[str]:
        target = [table.target] if self.target and table.target else []
        return [column.name for column in (*target, *table.features * self.features)]

    def rows_in(self, table: Table) -> int:
        return math.floor(round(len(table) * self.fraction, 6)) if self.columns_in(table) else 0

    def apply(self, table: Table) -> Table:
        return shuffle_columns(table, self.columns_in(table), self.rows_in(table), self.seed)
