"""Reading any table as the numbers that a model was trained on, matching by name."""

from collections.abc import Sequence

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array, Floats
from satsuma.core.data.column import Column
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError

NEW_CATEGORY = -2


def encode(table: Table, features: Sequence[Column], out: Floats | None = None) -> Floats:
    """Features by rows. Missing is NaN; a category is its place in training, or NEW_CATEGORY."""
    if absent := [f"“{feature.name}”" for feature in features if feature.name not in table]:
        raise SatsumaError(f"The data lack {text.listed(absent)}, which the model needs.")
    matrix = np.empty((len(features), len(table))) if out is None else out
    for place, feature in enumerate(features):
        column, cells = table.column(feature.name), table[feature.name]
        if column.kind is not feature.kind:
            column, cells = _in_kind_of(feature, column, cells)
        if feature.is_categorical:
            cells = column.as_floats(column.recode(cells, feature.values, NEW_CATEGORY))
        matrix[place] = cells
    return matrix


def _in_kind_of(feature: Column, column: Column, cells: Array) -> tuple[Column, Array]:
    """A test file is read on its own, so its few words may be text, and its codes numbers."""
    known = column.known(cells)
    if not known.any():
        return feature, feature.blank(len(cells))
    if not (column.is_continuous and feature.is_continuous):
        from satsuma.core.data.converting import convert  # Arrow is slow to load

        changed, converted = convert(column, cells, feature.kind)
        is_foreign = feature.is_categorical and set(feature.values).isdisjoint(changed.values)
        if np.array_equal(changed.known(converted), known) and not is_foreign:
            return changed, converted
    raise SatsumaError(
        f"“{feature.name}” is {column.kind} here, and was {feature.kind} in training."
    )
