"""What a part of a formula stands for."""

from typing import Literal, NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array, Floats, Mask
from satsuma.core.data.column import Column, Kind
from satsuma.core.errors import SatsumaError

Sort = Literal["number", "truth", "words", "time"]
_NOUNS = {"number": "a number", "truth": "a condition", "words": "text", "time": "a date"}


class Value(NamedTuple):
    sort: Sort
    cells: Array
    """One for each row, or one for all. Words are objects or None, and a truth is 0, 1 or NaN."""

    @classmethod
    def of(cls, column: Column, cells: Array) -> "Value":
        if column.is_continuous:
            return cls("time" if column.kind is Kind.TIME else "number", cells)
        return cls("words", column.names(cells) if column.is_categorical else cells)

    @classmethod
    def truth(cls, holds: Mask, *sources: "Value") -> "Value":
        """Unknown wherever one of its sources is."""
        cells = holds.astype(float)
        for source in sources:
            cells = np.where(source.missing, np.nan, cells)
        return cls("truth", cells)

    @property
    def missing(self) -> Mask:
        return (
            np.asarray(self.cells == np.array(None))
            if self.sort == "words"
            else np.isnan(self.cells)
        )

    def need(self, user: str, *sorts: Sort) -> Array:
        if self.sort not in sorts:
            raise SatsumaError(f"{user} needs {_NOUNS[sorts[0]]}, and got {_NOUNS[self.sort]}.")
        return self.cells

    def numbers(self, user: str) -> Floats:
        """A condition counts as 0 or 1."""
        return self.need(user, "number", "truth")

    def as_sort(self, sort: Sort) -> "Value":
        if sort == self.sort or (sort, self.sort) == ("number", "truth"):
            return Value(sort, self.cells)
        if self.missing.all():
            return Value(sort, _column(sort).blank(len(self.cells)))
        if "words" not in (sort, self.sort) or sort == "truth":
            self.need("This", sort)
        from satsuma.core.data.converting import convert  # Arrow is slow to load

        return Value(sort, convert(_column(self.sort), self.cells, _column(sort).kind)[1])


def _column(sort: Sort) -> Column:
    return Column("the formula", {"words": Kind.TEXT, "time": Kind.TIME}.get(sort, Kind.NUMERIC))


def alike(first: Value, second: Value) -> tuple[Value, Value]:
    """In one sort. Words beside a number or a date must read as one."""
    known = [one for one in (first, second) if not one.missing.all()] or [first]
    sorts = {one.sort for one in known}
    sort: Sort = sorts.pop() if len(sorts) == 1 else "time" if "time" in sorts else "number"
    pair = first.as_sort(sort), second.as_sort(sort)
    for old, new in zip((first, second), pair, strict=True):
        if old.sort != sort and (lost := new.missing & ~old.missing).any():
            raise SatsumaError(f"{text.quoted(old.cells[lost.argmax()])} is not {_NOUNS[sort]}.")
    return pair
