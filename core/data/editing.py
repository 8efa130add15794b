"""Renaming a column, changing its kind, and merging and ordering its categories."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column, Kind
from satsuma.core.data.table import Table
from satsuma.core.settings import Settings

Name = Annotated[str, Field(min_length=1)]


class ColumnEdit(Settings):
    """What is left out stays as it is."""

    name: Name | None = None
    kind: Kind | None = None
    categories: dict[str, Name] = Field({})
    """New names. Categories that get the same one are merged."""
    order: tuple[str, ...] = ()
    """By their new names. Any others follow."""
    ordered: bool | None = None


class Edited(NamedTuple):
    column: Column
    cells: Array | str
    """As `Table.recast` takes them."""
    old_values: tuple[str, ...]
    """The categories before any was renamed."""
    lost: int | None = None
    """The first row whose value the new kind cannot hold."""


def edit_column(table: Table, name: str, edit: ColumnEdit) -> Edited:
    column, lost = table.column(name), None
    cells: Array | None = None
    if edit.kind not in (None, column.kind):
        from satsuma.core.data.converting import convert  # Arrow is slow to load

        column, cells = convert(column, table[name], edit.kind or column.kind)
        lost = next(iter(np.flatnonzero(table.known(name) & ~column.known(cells)).tolist()), None)
    old_values = column.values
    if column.is_categorical:
        renamed = replace(column, values=tuple(edit.categories.get(v, v) for v in old_values))
        present = set(renamed.values)
        values = tuple(dict.fromkeys([*(v for v in edit.order if v in present), *renamed.values]))
        if values != renamed.values:
            cells = renamed.recode(table[name] if cells is None else cells, values)
        ordered = column.ordered if edit.ordered is None else edit.ordered
        column = replace(column, values=values, ordered=ordered)
    column = replace(column, name=edit.name or name)
    return Edited(column, name if cells is None else cells, old_values, lost)


class ColumnEdits(Settings):
    columns: dict[str, ColumnEdit] = Field(
        {}, title="Columns", description="The changes to each, by the name that it arrives with."
    )

    def edits_of(self, table: Table) -> Iterator[tuple[str, Edited]]:
        """A column that the table lacks is passed over."""
        names = (name for name in self.columns if name in table)
        return ((name, edit_column(table, name, self.columns[name])) for name in names)

    def apply(self, table: Table) -> Table:
        return with_edits(table, dict(self.edits_of(table)))


def with_edits(table: Table, edited: Mapping[str, Edited]) -> Table:
    return table.recast(
        [edited[c.name][:2] if c.name in edited else (c, c.name) for c in table.columns]
    )
