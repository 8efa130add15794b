"""Drawing a sample of the rows."""

from typing import Annotated, Literal

from pydantic import Field

from satsuma.core.data.splits import Split, Splitter, share_of
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.settings import Form, Seed, Settings

_METHODS = {
    "proportion": "A share of the rows",
    "size": "A number of rows",
    "fold": "All but one fold",
    "bootstrap": "Bootstrap",
}


_WHEN_FOLD = {"method": ("fold",)}


class Sampler(Settings):
    method: Annotated[Literal["proportion", "size", "fold", "bootstrap"], Form(labels=_METHODS)] = (
        Field(
            "proportion",
            title="Sample",
            description="A bootstrap draws as many rows as there are, some more than once.",
        )
    )
    proportion: Annotated[
        float, Form(slider=(0, 1), percent=True, only_if={"method": ("proportion",)})
    ] = Field(0.7, ge=0, le=1, title="Share", description="Rounded up to a whole row.")
    size: Annotated[int, Form(only_if={"method": ("size",)})] = Field(
        10, ge=0, le=10**9, title="Rows", description="How many rows the sample has."
    )
    folds: Annotated[int, Form(slider=(2, 20), only_if=_WHEN_FOLD)] = Field(
        10, ge=2, le=10_000, title="Folds", description="The rows are dealt into this many parts."
    )
    fold: Annotated[int, Form(only_if=_WHEN_FOLD)] = Field(
        1, ge=1, le=10_000, title="Fold left out", description="It becomes the remaining rows."
    )
    stratify: Annotated[bool, Form(only_if={"method": ("proportion", "size", "fold")})] = Field(
        True, title="Stratify", description="Keeps the classes in proportion in both parts."
    )
    seed: Annotated[Seed, Form(last=True)] = 0

    def split(self, table: Table) -> tuple[Table, Table]:
        """The sample, and the remaining rows."""
        sample, remaining = self._rows(table)
        return table.take(sample), table.take(remaining)

    def _rows(self, data: Table) -> Split:
        splitter = Splitter(data, self.stratify, self.seed)
        if self.method == "bootstrap":
            return splitter.bootstrap()
        if self.method == "fold":
            if self.fold > self.folds:
                raise SatsumaError(f"There is no fold {self.fold} among {self.folds}.")
            return Split.holding_out(splitter.folds(self.folds) == self.fold - 1)
        by_share = self.method == "proportion"
        return splitter.sample(share_of(len(data), self.proportion) if by_share else self.size)
