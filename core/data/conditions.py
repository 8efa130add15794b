"""Conditions on rows, joined by "and" and "or"."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from satsuma.core import text
from satsuma.core.arrays import Array, Mask
from satsuma.core.data.column import DAY, Column, Kind
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.settings import Form, Settings

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "is": operator.eq,
    "is_not": operator.ne,
    "below": operator.lt,
    "at_most": operator.le,
    "above": operator.gt,
    "at_least": operator.ge,
}
_ON_WORDS: dict[str, Callable[[str, str], bool]] = {
    "is": operator.eq,
    "is_not": operator.ne,
    "contains": operator.contains,
    "starts_with": str.startswith,
    "ends_with": str.endswith,
}
_LABELS = {
    "one_of": "is one of",
    "none_of": "is none of",
    "is": "is",
    "is_not": "is not",
    "below": "is below",
    "at_most": "is at most",
    "above": "is above",
    "at_least": "is at least",
    "between": "is between",
    "contains": "contains",
    "starts_with": "starts with",
    "ends_with": "ends with",
    "missing": "is missing",
    "known": "is known",
}
_ALWAYS = ("missing", "known")


def tests_for(column: Column) -> Mapping[str, str]:
    """From each test that suits the column to its label. The first is the usual one."""
    if column.is_continuous:
        names = ["above", *_COMPARISONS, "between"]
    else:
        names = [*(("one_of", "none_of") if column.is_categorical else ()), *_ON_WORDS]
    return {name: _LABELS[name] for name in (*names, *_ALWAYS)}


class Condition(Settings):
    join: Annotated[Literal["and", "or"], Form()] = Field(
        "and", title="Joined by", description="As in logic, “and” binds before “or”."
    )
    column: Annotated[str, Form(clears=("test", "value", "upper", "values"))] = Field(
        "", title="Column", description="The column to test."
    )
    test: Annotated[str | None, Form()] = Field(
        None, title="Test", description="A missing value passes no test but “is missing”."
    )
    value: Annotated[str, Form(is_text=True)] = Field(
        "", title="Value", description="A number, a date such as 2024-12-31, or words in any case."
    )
    upper: Annotated[str, Form(is_text=True)] = Field(
        "", title="And", description="The other end. Both ends pass."
    )
    values: Annotated[tuple[str, ...], Form()] = Field(
        (), title="Values", description="Categories."
    )

    def test_on(self, column: Column) -> str:
        return self.test or next(iter(tests_for(column)))

    def needs(self, column: Column) -> tuple[str, ...]:
        """The fields that its test reads."""
        test = self.test_on(column)
        if test in ("one_of", "none_of"):
            return ("values",)
        return () if test in _ALWAYS else ("value", "upper") if test == "between" else ("value",)

    def is_finished(self, column: Column) -> bool:
        return all(getattr(self, field) for field in self.needs(column))

    def rows(self, table: Table) -> Mask | None:
        """None while it lacks a value."""
        column, cells = table.column(self.column), table[self.column]
        test, known = self.test_on(column), table.known(self.column)
        if test not in tests_for(column):
            what = f"{text.quoted(column.name)} is {column.kind}"
            raise SatsumaError(f"{what}, so the test “{_LABELS.get(test, test)}” does not apply.")
        if not self.is_finished(column):
            return None
        if test in _ALWAYS:
            return known if test == "known" else ~known
        if column.is_continuous:
            return known & self._compare(column, cells, test)
        words = column.values if column.is_categorical else cells
        if test in _ON_WORDS:
            check, wanted = _ON_WORDS[test], self.value.strip().casefold()
            passes = [word is not None and check(word.casefold(), wanted) for word in words]
        else:
            listed = set(self.values)
            passes = [(word in listed) == (test == "one_of") for word in words]
        return np.array([*passes, False])[cells if column.is_categorical else slice(-1)]

    def _compare(self, column: Column, cells: Array, test: str) -> Mask:
        from satsuma.core.data.converting import typed_value  # Arrow is slow to load

        ends = sorted(typed_value(column, getattr(self, field)) for field in self.needs(column))
        if column.kind is Kind.TIME and not any(end % DAY for end in ends):
            cells = np.floor(cells / DAY) * DAY  # a date stands for the whole day
        if test == "between":
            return (cells >= ends[0]) & (cells <= ends[1])
        return np.asarray(_COMPARISONS[test](cells, ends[0]))


def matching_rows(table: Table, conditions: Sequence[Condition]) -> Mask:
    """A condition that lacks a value is left out."""
    groups: list[Mask] = []
    is_new_group = True
    for condition in conditions:
        is_new_group |= condition.join == "or"
        if (rows := condition.rows(table)) is not None:
            groups.append(rows if is_new_group else groups.pop() & rows)
            is_new_group = False
    return np.any(groups, axis=0) if groups else np.ones(len(table), bool)


class RowFilter(Settings):
    conditions: tuple[Condition, ...] = Field(
        (), max_length=200, title="Conditions", description="With none, every row matches."
    )

    def split(self, table: Table) -> tuple[Table, Table]:
        """The rows that match, and the others."""
        rows = matching_rows(table, self.conditions)
        return table.take(rows), table.take(~rows)
