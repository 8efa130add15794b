"""Choosing which columns are learnt from, predicted, carried along or left out."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.table import Table
from satsuma.core.settings import Settings


class ColumnRoles(Settings):
    target: str | None = Field(
        None,
        title="Target",
        description="A column's name, or an empty one for none. Null keeps the target.",
    )
    roles: dict[str, Literal["feature", "meta", "ignored"]] = Field(
        {}, title="Roles", description="By name. Any other column keeps the role that it has."
    )

    def role_of(self, column: Column) -> str:
        if column.name == self.target:
            return Role.TARGET
        is_replaced = column.role is Role.TARGET and self.target is not None
        return self.roles.get(column.name, Role.FEATURE if is_replaced else column.role)

    def apply(self, table: Table) -> Table:
        """Text that is no longer a meta becomes categories."""
        kept: list[tuple[Column, Array | str]] = []
        for column in table.columns:
            if (role := self.role_of(column)) == "ignored":
                continue
            cells: Array | str = column.name
            if column.kind is Kind.TEXT and role != Role.META:
                from satsuma.core.data.converting import convert  # Arrow is slow to load

                column, cells = convert(column, table[column.name], Kind.CATEGORICAL)
            kept.append((replace(column, role=Role(role)), cells))
        return table.recast(kept)
