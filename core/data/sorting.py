"""Putting rows in order."""

import numpy as np

from satsuma.core.arrays import Ints
from satsuma.core.data.column import Kind
from satsuma.core.data.table import Table


def sorted_rows(table: Table, name: str, descending: bool = False) -> Ints:
    """Row positions in the order of a column. Ties keep their order; missing cells go last."""
    column, cells = table.column(name), table[name]
    if column.kind is Kind.TEXT:
        in_order = sorted(set(cells) - {None}, key=lambda word: (word.casefold(), word))
        places = {word: place for place, word in enumerate(in_order)}
        keys = np.array([places.get(cell, np.nan) for cell in cells], float)
    else:
        keys = column.as_floats(cells)
    return np.argsort(-keys if descending else keys, kind="stable")
