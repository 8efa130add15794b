"""Breaking the link between columns on purpose."""

from collections.abc import Iterable

import numpy as np

from satsuma.core.data.table import Table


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
