"""A list of steps."""

from pydantic import Field

from satsuma.core.data.changes import FittedStep
from satsuma.core.data.table import Table
from satsuma.core.prepare.steps import AnyStep
from satsuma.core.settings import Settings


class Preprocessor(Settings):
    steps: tuple[AnyStep, ...] = Field(
        (), max_length=50, title="Steps", description="Each works on what the one before made."
    )

    def fit(self, table: Table) -> Table:
        """Fit each step on the table and apply it. The result has them in its history."""
        for step in self.steps:
            changes = tuple(step.fit(table))
            rows = table.ids if changes and step.learns else table.ids[:0]
            table = FittedStep(step.title, rows, changes).apply(table)
        return table
