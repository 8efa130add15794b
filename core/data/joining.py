"""Putting tables one below another, matching columns and categories by name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.table import Table
from satsuma.core.memory import check_room
from satsuma.core.settings import Form, Settings


def kinds_of(name: str, tables: Iterable[Table]) -> set[Kind]:
    """An empty column has no kind."""
    return {t.column(name).kind for t in tables if name in t and t.known(name).any()}


def _one_below_another(tables: Sequence[Table], only_shared: bool) -> Table:
    """A column has the role that it has in the first table with it. The first target stays one."""
    names = dict.fromkeys(column.name for table in tables for column in table.columns)
    kept = [name for name in names if not only_shared or all(name in table for table in tables)]
    target = next((t.target.name for t in tables if t.target and t.target.name in kept), None)
    check_room(sum(map(len, tables)), len(kept), "columns", 8)
    columns = []
    for name in kept:
        first = next(table.column(name) for table in tables if name in table)
        parts = {
            at: (table.column(name), table[name])
            for at, table in enumerate(tables)
            if name in table and table.known(name).any()
        }
        kinds = {column.kind for column, _ in parts.values()} or {first.kind}
        kind = (
            min(kinds) if len(kinds) == 1 else Kind.TEXT if Kind.TEXT in kinds else Kind.CATEGORICAL
        )
        if len(kinds) > 1:
            from satsuma.core.data.converting import convert  # Arrow is slow to load

            parts = {at: convert(*part, kind) for at, part in parts.items()}
        role = (
            Role.TARGET
            if name == target
            else Role.META
            if first.role is Role.TARGET
            else first.role
        )
        column = _common(first, [column for column, _ in parts.values()], kind, role)
        pieces: list[Array] = [
            parts[at][0].recode(parts[at][1], column.values)
            if at in parts
            else column.blank(len(table))
            for at, table in enumerate(tables)
        ]
        columns.append((column, np.concatenate(pieces)))
    return Table.over_rows_of(tables, columns)


def _common(first: Column, parts: Sequence[Column], kind: Kind, role: Role) -> Column:
    listed = [first, *parts] if kind is Kind.CATEGORICAL else []
    values = tuple(dict.fromkeys(value for column in listed for value in column.values))
    role = Role.META if kind is Kind.TEXT else role
    return replace(
        first, kind=kind, role=role, values=values, ordered=first.ordered and values == first.values
    )


_COLUMNS = {"all": "In any table", "shared": "In every table"}


class Concatenation(Settings):
    columns: Annotated[Literal["all", "shared"], Form(labels=_COLUMNS)] = Field(
        "all", title="Keep the columns", description="They are matched by name."
    )
    source: Annotated[bool, Form()] = Field(
        False, title="Add a Source column", description="A meta that names each row's node."
    )

    def join(self, tables: Mapping[str, Table]) -> Table:
        """Each table is given under the name that its rows get in the Source column."""
        table = _one_below_another(list(tables.values()), self.columns == "shared")
        if not self.source:
            return table
        origins = np.repeat(np.arange(len(tables)), [len(one) for one in tables.values()])
        source = Column("Source", Kind.CATEGORICAL, Role.META, tuple(tables))
        return table.with_columns([(source, origins)])
