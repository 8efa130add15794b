"""Putting tables one below another, matching columns and categories by name."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.table import Table


def concatenate(tables: Sequence[Table], only_shared: bool = False) -> tuple[Table, list[str]]:
    """The table, and the columns that became words because their kinds differ.

    A column has the role that it has in the first table with it. The first target stays one.
    """
    names = dict.fromkeys(column.name for table in tables for column in table.columns)
    kept = [name for name in names if not only_shared or all(name in table for table in tables)]
    target = next((t.target.name for t in tables if t.target and t.target.name in kept), None)
    columns, mixed = [], []
    for name in kept:
        first = next(table.column(name) for table in tables if name in table)
        parts = {
            at: (table.column(name), table[name])
            for at, table in enumerate(tables)
            if name in table and table.known(name).any()  # an empty column has no kind
        }
        kinds = {column.kind for column, _ in parts.values()} or {first.kind}
        kind = (
            min(kinds) if len(kinds) == 1 else Kind.TEXT if Kind.TEXT in kinds else Kind.CATEGORICAL
        )
        if len(kinds) > 1:
            from satsuma.core.data.converting import convert  # Arrow is slow to load

            parts = {at: convert(*part, kind) for at, part in parts.items()}
            mixed += [name] if kinds - {Kind.TEXT, Kind.CATEGORICAL} else []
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
    return Table.over_rows_of(tables, columns), mixed


def _common(first: Column, parts: Sequence[Column], kind: Kind, role: Role) -> Column:
    listed = [first, *parts] if kind is Kind.CATEGORICAL else []
    values = tuple(dict.fromkeys(value for column in listed for value in column.values))
    role = Role.META if kind is Kind.TEXT else role
    return replace(
        first, kind=kind, role=role, values=values, ordered=first.ordered and values == first.values
    )
