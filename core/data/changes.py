"""What a fitted step does to one feature, and doing it to a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.column import MISSING_CODE, Column, namesakes
from satsuma.core.data.encoding import encode
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job


@dataclass(frozen=True)
class Change(ABC):
    source: Column
    made: tuple[Column, ...]

    @abstractmethod
    def cells(self, values: Floats) -> Iterable[Array]:
        """Those of each column that it makes, given the source as `encode` reads it."""


@dataclass(frozen=True)
class Fill(Change):
    value: float
    kind: Literal["fill"] = "fill"

    def cells(self, values: Floats) -> Iterable[Array]:
        filled = np.where(np.isnan(values), self.value, values)
        yield np.maximum(filled, MISSING_CODE) if self.source.is_categorical else filled


@dataclass(frozen=True)
class Rescale(Change):
    origin: float
    unit: float
    kind: Literal["rescale"] = "rescale"

    def __eq__(self, other: object) -> bool:
        """An empty column is scaled by NaN, which must equal itself here."""
        return (
            isinstance(other, Rescale)
            and (self.source, self.made) == (other.source, other.made)
            and np.array_equal((self.origin, self.unit), (other.origin, other.unit), equal_nan=True)
        )

    def cells(self, values: Floats) -> Iterable[Array]:
        yield values / self.unit - self.origin / self.unit  # a difference could overflow


@dataclass(frozen=True)
class Indicate(Change):
    kind: Literal["indicate"] = "indicate"

    def cells(self, values: Floats) -> Iterable[Array]:
        unknown = values * 0
        return (unknown + (values == code) for code in range(len(self.made)))


@dataclass(frozen=True)
class Cut(Change):
    cuts: tuple[float, ...]
    kind: Literal["cut"] = "cut"

    def cells(self, values: Floats) -> Iterable[Array]:
        yield np.where(np.isnan(values), MISSING_CODE, np.searchsorted(self.cuts, values))


class Drop(Change):
    def cells(self, values: Floats) -> Iterable[Array]:
        return ()


@dataclass(frozen=True, eq=False)
class FittedStep:
    """A step in a table's history."""

    name: str
    rows: Ints
    """The identities of those that it learnt something from."""
    changes: tuple[Change, ...] = ()

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, FittedStep)
            and (self.name, self.changes) == (other.name, other.changes)
            and np.array_equal(self.rows, other.rows)
        )

    def __hash__(self) -> int:
        return hash((self.name, len(self.rows)))

    def apply(self, table: Table) -> Table:
        """A column that the table lacks is passed over: whatever needs it will say so."""
        by_name = {change.source.name: change for change in self.changes}
        columns: dict[str, tuple[Column, Array | str]] = {}
        for column in table.columns:
            current_job().check()
            if (change := by_name.get(column.name)) is None:
                columns.setdefault(column.name, (column, column.name))
            elif change.made:
                cells = change.cells(encode(table, [change.source])[0])
                for made, array in zip(change.made, cells, strict=True):
                    columns[made.name] = made, array
        return table.recast(list(columns.values())).with_history((*table.history, self))


def steps_lacking(table: Table, model: Table) -> list[FittedStep]:
    """Those that made the model's rows, less any that the table has had, or had the like of."""
    had, lacking = [step.name for step in table.history], []
    for step in model.history:
        if step.name in had:
            had.remove(step.name)
        elif step.changes:
            lacking.append(step)
    return lacking


def named_like(table: Table, wanted: Iterable[Column]) -> Table:
    """With their spelling of each name that differs only in letter case or spaces."""
    names = [column.name for column in wanted]
    if all(name in table for name in names):
        return table
    new = namesakes([column.name for column in table.columns], names)
    return table.recast([(replace(c, name=new.get(c.name, c.name)), c.name) for c in table.columns])


def prepared_like(table: Table, model: Table) -> Table:
    for step in steps_lacking(table, model):
        table = step.apply(named_like(table, (change.source for change in step.changes)))
    return named_like(table, model.features)
