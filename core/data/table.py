"""The immutable table that flows along links."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array, Ints, Mask
from satsuma.core.data.column import DTYPES, Column, Kind, Role
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import in_threads

if TYPE_CHECKING:
    import pandas as pd

    from satsuma.core.data.changes import FittedStep
    from satsuma.core.data.truth import TrueRule

_ROW_BITS = 32


class _Cells(NamedTuple):
    """A column's cells: some rows of an array that many tables may share."""

    shared: Array
    rows: Ints | None = None

    def read(self) -> Array:
        return self.shared if self.rows is None else self.shared.take(self.rows)


class _Rows(NamedTuple):
    ids: Ints
    sources: Mapping[int, int]
    """How many rows each source has, by its fingerprint, in the order that they were joined."""
    history: tuple[FittedStep, ...] = ()


class Table:
    """Named columns of equal length, with at most one target.

    Each row has an identity: the fingerprint of the table that it first came in, and its
    number there. It survives sampling, shuffling and new columns. So does `history`, the
    steps that were fitted on some rows to make the columns.
    """

    def __init__(
        self,
        columns: Iterable[Column],
        cells: Mapping[str, _Cells],
        rows: _Rows,
        rule: TrueRule | None = None,
    ) -> None:
        self.columns = tuple(columns)
        self.ids, self.sources, self.history = self._rows = rows
        self.rule = rule
        """What generated the target, while the features that it reads are as it made them."""
        self._cells = cells
        self._by_name = {column.name: column for column in self.columns}
        self.features = tuple(column for column in self.columns if column.role is Role.FEATURE)
        self.target = next((column for column in self.columns if column.role is Role.TARGET), None)

    @classmethod
    def from_columns(
        cls, columns: Sequence[tuple[Column, Array]], rule: TrueRule | None = None
    ) -> Table:
        """A new source of rows. The table takes the arrays over: nothing may change them."""
        described = _checked([column for column, _ in columns])
        size = len(columns[0][1]) if columns else 0
        cells = {column.name: _adopt(column, array, size) for column, array in columns}

        def checksum(column: Column) -> int:
            array = cells[column.name].shared
            content = ascii(array.tolist()).encode() if column.kind is Kind.TEXT else array.data
            return zlib.crc32(content, zlib.crc32(ascii((column.name, column.values)).encode()))

        sums = in_threads(checksum, described) if size > 50_000 else [*map(checksum, described)]
        fingerprint = zlib.crc32(ascii(sums).encode()) >> 1
        ids = np.arange(fingerprint << _ROW_BITS, (fingerprint << _ROW_BITS) + size)
        return cls(described, cells, _Rows(ids, {fingerprint: size}), rule)

    @classmethod
    def over_rows_of(
        cls, tables: Sequence[Table], columns: Sequence[tuple[Column, Array]]
    ) -> Table:
        """New columns for the rows of those tables, one table after another."""
        sources = {source: size for table in tables for source, size in table.sources.items()}
        history = tuple(dict.fromkeys(step for table in tables for step in table.history))
        rows = _Rows(np.concatenate([table.ids for table in tables]), sources, history)
        return cls((), {}, rows).recast(columns)

    @classmethod
    def listing(
        cls, names: Mapping[str, Sequence[str]], numbers: Mapping[str, Iterable[float]]
    ) -> Table:
        """A table of results: columns of text, and then of numbers."""
        words = [(Column(n, Kind.TEXT, Role.META), np.array(c, object)) for n, c in names.items()]
        return cls.from_columns(
            words + [(Column(name), np.fromiter(cells, float)) for name, cells in numbers.items()]
        )

    @classmethod
    def blank(
        cls,
        columns: Sequence[Column],
        ids: Ints,
        sources: Mapping[int, int],
        history: tuple[FittedStep, ...],
    ) -> Table:
        """Rows with those identities, whose every cell is missing."""
        first = np.zeros(len(ids), np.intp)
        cells = {column.name: _Cells(column.blank(1), first) for column in columns}
        return cls(_checked(list(columns)), cells, _Rows(ids, sources, history))

    @classmethod
    def from_frame(
        cls, frame: pd.DataFrame, target: str | None = None, metas: Sequence[str] = ()
    ) -> Table:
        """Copy a pandas frame. Each column's dtype decides its kind."""
        from satsuma.core.data.frames import columns_of  # pandas is slow to import

        return cls.from_columns(columns_of(frame, target, metas))

    def to_frame(self) -> pd.DataFrame:
        from satsuma.core.data.frames import frame_of

        return frame_of([(column, self[column.name]) for column in self.columns])

    def __len__(self) -> int:
        return len(self.ids)

    def __bool__(self) -> bool:
        """A table with no rows is still a table."""
        return True

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Array:
        """A column's cells, in the form that its Kind describes."""
        return self._cells[self.column(name).name].read()

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return (
            isinstance(other, Table)
            and (self.columns, self.rule, self.history)
            == (other.columns, other.rule, other.history)
            and list(self.sources) == list(other.sources)
            and np.array_equal(self.ids, other.ids)
            and all(self._same_cells(other, column) for column in self.columns)
        )

    def __repr__(self) -> str:
        target = f"target {self.target.name!r}" if self.target else "no target"
        return f"<Table: {len(self)} rows, {len(self.features)} features, {target}>"

    def _same_cells(self, other: Table, column: Column) -> bool:
        mine, theirs = self._cells[column.name], other._cells[column.name]
        if mine.shared is theirs.shared and mine.rows is theirs.rows:
            return True
        return np.array_equal(mine.read(), theirs.read(), equal_nan=column.is_continuous)

    def column(self, name: str) -> Column:
        if name not in self._by_name:
            raise SatsumaError(f"The data have no column called “{name}”.")
        return self._by_name[name]

    def cell(self, name: str, row: int) -> object:
        shared, rows = self._cells[name]
        return shared[row if rows is None else rows[row]]

    def known(self, name: str) -> Mask:
        return self.column(name).known(self[name])

    def row_numbers(self, rows: Ints | slice = slice(None)) -> Ints:
        """Each row's number in its source, from 1. Joined sources are numbered on in turn."""
        ids = self.ids[rows]
        numbers = np.asarray((ids & (2**_ROW_BITS - 1)) + 1)
        before = 0
        for source, size in self.sources.items():
            if before:
                numbers[ids >> _ROW_BITS == source] += before
            before += size
        return numbers

    def shares_rows_with(self, other: Table) -> Mask:
        """Which of these rows are also in the other table, by identity and not by value."""
        return np.isin(self.ids, other.ids)

    def take(self, rows: Ints | Mask | slice | Sequence[int]) -> Table:
        """Some rows, by position, mask or slice. No cell is copied."""
        if isinstance(rows, slice):
            views = {
                name: _Cells(shared[rows]) if earlier is None else _Cells(shared, earlier[rows])
                for name, (shared, earlier) in self._cells.items()
            }
            return Table(self.columns, views, self._rows._replace(ids=self.ids[rows]), self.rule)
        positions = (
            np.flatnonzero(rows) if np.asarray(rows).dtype == bool else np.array(rows, np.intp)
        )
        composed: dict[int, Ints] = {}
        cells = {}
        for name, (shared, earlier) in self._cells.items():
            if id(earlier) not in composed:
                composed[id(earlier)] = positions if earlier is None else earlier[positions]
            cells[name] = _Cells(shared, composed[id(earlier)])
        return Table(self.columns, cells, self._rows._replace(ids=self.ids[positions]), self.rule)

    def recast(self, columns: Sequence[tuple[Column, Array | str]]) -> Table:
        """The same rows with these columns. Each has new cells, or names those that it shares."""
        cells = {
            column.name: self._cells[given]
            if isinstance(given, str)
            else _adopt(column, given, len(self))
            for column, given in columns
        }
        ruled = self.rule.features if self.rule else ()
        holds = all(cells.get(name) is self._cells[name] for name in ruled)
        described = _checked([column for column, _ in columns])
        return Table(described, cells, self._rows, self.rule if holds else None)

    def with_history(self, history: tuple[FittedStep, ...]) -> Table:
        return Table(self.columns, self._cells, self._rows._replace(history=history), self.rule)

    def keep_columns(self, names: Iterable[str]) -> Table:
        return self.recast([(self.column(name), name) for name in names])

    def with_cells(self, arrays: Mapping[str, Array]) -> Table:
        """The same rows with other cells in some columns."""
        return self.recast([(one, arrays.get(one.name, one.name)) for one in self.columns])

    def with_columns(self, additions: Iterable[tuple[Column, Array]]) -> Table:
        """The same rows with more columns. A name that is taken gets a number."""
        columns: dict[str, tuple[Column, Array | str]] = {c.name: (c, c.name) for c in self.columns}
        for column, array in additions:
            name = text.unused_name(column.name, columns)
            columns[name] = replace(column, name=name), array
        return self.recast(list(columns.values()))

    def put_column(self, new: Column, cells: Array) -> Table:
        """In place of its namesake and in that one's role, or else at the end."""
        if new.name in self and new.kind is not Kind.TEXT:
            new = replace(new, role=self.column(new.name).role)
        columns: dict[str, tuple[Column, Array | str]] = {c.name: (c, c.name) for c in self.columns}
        columns[new.name] = new, cells
        return self.recast(list(columns.values()))

    def require_target(self) -> Column:
        if self.target is None:
            raise SatsumaError("The data have no target column, so there is nothing to predict.")
        return self.target

    def labelled(self) -> Table:
        """The rows whose target is known. There must be some."""
        target = self.require_target()
        if len(self) == 0:
            raise SatsumaError("The data have no rows.")
        cells = self[target.name]
        known = target.known(cells)
        if not known.any():
            raise SatsumaError(f"The target, “{target.name}”, is missing in every row.")
        if target.is_continuous and np.isinf(cells).any():
            row = self.row_numbers()[np.isinf(cells).argmax()]
            raise SatsumaError(f"The target, “{target.name}”, is infinite in row {row}.")
        return self if known.all() else self.take(known)


def _checked(columns: list[Column]) -> list[Column]:
    names = Counter(column.name for column in columns)
    if repeated := [f"“{name}”" for name, count in names.items() if count > 1]:
        raise SatsumaError(f"More than one column is called {text.listed(repeated)}.")
    if sum(column.role is Role.TARGET for column in columns) > 1:
        raise SatsumaError("A table has at most one target.")
    for column in columns:
        if column.kind is Kind.TEXT and column.role is not Role.META:
            raise SatsumaError(f"“{column.name}” holds text, so it can only be a meta column.")
    return columns


def _adopt(column: Column, array: Array, size: int) -> _Cells:
    if len(array) != size:
        raise SatsumaError(f"“{column.name}” has {len(array)} cells, and the table {size} rows.")
    array = np.ascontiguousarray(array, DTYPES[column.kind])
    array.flags.writeable = False
    return _Cells(array)
