"""Reading any table as the numbers that a model was trained on, matching by name."""

from collections.abc import Sequence

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Floats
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
            if column.known(cells).any():
                raise SatsumaError(
                    f"“{feature.name}” is {column.kind} here, and was {feature.kind} in training."
                )
            matrix[place] = np.nan  # an empty column has no kind to speak of
        elif feature.is_categorical:
            matrix[place] = column.as_floats(column.recode(cells, feature.values, NEW_CATEGORY))
        else:
            matrix[place] = cells
    return matrix
