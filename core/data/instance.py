"""One row, made up to be like those of a table."""

from typing import NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import text
from satsuma.core.data.column import Column
from satsuma.core.data.statistics import extremes, typical
from satsuma.core.data.table import Table
from satsuma.core.jobs import reused
from satsuma.core.settings import Settings


class Range(NamedTuple):
    column: Column
    typical: float
    lowest: float
    highest: float


@reused
def ranges_of(data: Table) -> list[Range]:
    return [Range(f, typical(f, data[f.name]), *extremes(data[f.name])) for f in data.features]


class NewRow(Settings):
    values: dict[str, float | str | None] = Field(
        {},
        title="Values",
        description="By feature; null is missing. Any other has its median or commonest value.",
    )

    def like(self, table: Table) -> Table:
        """A category that the table lacks is missing."""
        cells = {column.name: column.blank(1) for column in table.columns}
        for column, usual, *_ in ranges_of(table):
            given = self.values.get(column.name, "")
            value = np.nan if given is None else usual if given == "" else _cell(column, given)
            if not np.isnan(value):
                cells[column.name][0] = value
        row = Table.from_columns([(column, cells[column.name]) for column in table.columns])
        return row.with_history(table.history)


def _cell(column: Column, value: float | str) -> float:
    if column.is_categorical:
        name = value if isinstance(value, str) else text.number(value, 15)
        return column.values.index(name) if name in column.values else np.nan
    if isinstance(value, str):
        from satsuma.core.data.converting import typed_value  # Arrow is slow to load

        return typed_value(column, value)
    return value
