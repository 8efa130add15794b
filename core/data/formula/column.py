"""A formula, and the name of the column that it makes."""

from typing import Annotated

from pydantic import Field

from satsuma.core.data.formula.computing import compute
from satsuma.core.data.table import Table
from satsuma.core.settings import Form, Settings


class Formula(Settings):
    name: Annotated[str, Form(is_text=True)] = Field(
        "new column", title="Name", description="That of an existing column replaces it."
    )
    formula: str = Field("", title="Formula", description="Such as weight / height ^ 2.")

    @property
    def column(self) -> str:
        return self.name.strip() or Formula().name

    def apply(self, table: Table) -> Table:
        if not self.formula.strip():
            return table
        return table.put_column(*compute(table, self.formula, self.column))
