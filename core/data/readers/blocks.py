"""The rows of a text file, which pandas reads in blocks, so that it can report and stop."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.arrays import Ints, Mask
from satsuma.core.data.readers.dialect import (
    Dialect,
    lines_of,
)
from satsuma.core.data.readers.sheet import Cells, Sheet, are_filled, check_size, rows_with_cells
from satsuma.core.data.spelling.strings import as_mask, strings, tidied
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job, in_threads, thread_count

QUICKLY_MISSING = ("", "?", "NA", "N/A", "n/a", "NaN", "nan", "-", "#N/A", "null", "NULL")
_BLOCK_BYTES = 6 * 2**20
_SMALL_BYTES = 2**20
_CACHED_BYTES = 2**19
_LARGEST_KEPT = 31 * 2**20
# pandas spends time on each column of each block, so a wide table gets longer blocks.
_BYTES_PER_COLUMN = 2**14


class _Block(NamedTuple):
    columns: list[Cells]
    has_cells: Mask
    short: Ints
    """The rows that end early."""


class _RowError(Exception):
    """A row is too long, or a quote does not close."""


class Body:
    def __init__(self, utf8: memoryview, dialect: Dialect, width: int, first_row: int) -> None:
        """`first_row` is the number in the file of the first of these rows."""
        tail = bytes(utf8[-_SMALL_BYTES:])
        self._utf8 = utf8[: len(utf8) - len(tail) + len(tail.rstrip(b"\r\n\x1a"))]
        self._dialect, self._width, self._first_row = dialect, width, first_row
        self._job = current_job()
        self._awkward: set[int] = set()
        """Columns that pandas must be told about, which slows it: with NA, or digits as text."""

    def read(self, numeric: set[int], decimal: str) -> Sheet:
        """The cells, with no headings. Those columns are read as numbers, if they are."""
        if self._width > 100:  # short rows are padded, so a small file can be a huge table
            check_size(self._count("\n", self._utf8) or self._count("\r", self._utf8), self._width)
        try:
            blocks = self._read_blocks(self._cuts(), numeric, decimal)
        except _RowError:  # a cut may have fallen inside a quoted cell
            try:
                blocks = self._read_blocks([0, len(self._utf8)], numeric, decimal)
            except _RowError as error:
                raise self._explain() from error
        parts = list(zip(*(block.columns for block in blocks), strict=True))
        columns = in_threads(_joined, parts) if len(blocks) > 1 else blocks[0].columns
        sizes = np.cumsum([0] + [len(block.has_cells) for block in blocks])
        check_size(sizes[-1], self._width)
        rows = np.arange(self._first_row, self._first_row + sizes[-1])
        short = np.concatenate([b.short + at for b, at in zip(blocks, sizes, strict=False)])
        sheet = Sheet("Text", (), columns, rows).take(np.concatenate([b.has_cells for b in blocks]))
        return replace(sheet, remarks=self._swallowed_rows(sheet), short_rows=rows[short])

    def _cuts(self) -> list[int]:
        """At line ends, into a number of blocks that the threads share evenly."""
        size, threads = len(self._utf8), thread_count()
        blocks = -(-size // (_BLOCK_BYTES * threads)) * threads
        blocks = min(
            blocks, size // max(self._width * _BYTES_PER_COLUMN * (self._width > 100), _SMALL_BYTES)
        )
        ends = (
            re.compile(b"\n").search(self._utf8, size * at // blocks) for at in range(1, blocks)
        )
        return [0, *sorted({end.end() for end in ends if end}), size]

    def _read_blocks(self, cuts: Sequence[int], numeric: set[int], decimal: str) -> list[_Block]:
        pieces = [self._utf8[a:b] for a, b in pairwise(cuts)]
        done = count(1)

        # glibc hands freed memory back to the system until it has seen a block this large freed.
        # Else pandas' buffers are mapped anew for every piece, which doubles the time.
        np.empty(_LARGEST_KEPT, np.uint8)

        def read(piece: memoryview) -> _Block:
            self._job.check()
            block = self._read_block(piece, numeric, decimal)
            self._job.report(min(next(done) / len(pieces), 1))
            return block

        while True:  # twice, if a word turns up among what began as plain numbers
            blocks = in_threads(read, pieces)
            still = {at for at in numeric if all(b.columns[at] is not None for b in blocks)}
            if still == numeric:
                return blocks
            numeric = still

    def _parse(self, piece: memoryview, numeric: set[int], decimal: str) -> list[Cells | None]:
        """None for a column that did not come out as expected: as numbers, or else as strings."""
        places = range(self._width + 1)  # one to spare, for a separator at the end
        awkward = self._awkward.copy()
        gappy = awkward & numeric
        options: dict[str, Any] = {
            **self._dialect.arguments,
            # Skipping spaces is slow, and matters only before a quote or where cells are padded.
            "skipinitialspace": self._dialect.is_padded
            or self._count(self._dialect.quote, piece) > 0,
            "dtype": dict.fromkeys(awkward - numeric, "str") or None,
            "na_values": {at: QUICKLY_MISSING if at in gappy else [""] for at in places}
            if gappy
            else [""],
        }
        try:
            frame: pd.DataFrame = pd.read_csv(
                pa.BufferReader(piece),
                header=None,
                names=places,
                decimal=decimal if numeric else ".",
                keep_default_na=False,
                skip_blank_lines=False,
                low_memory=False,
                **options,
            )
        except pd.errors.ParserError as error:
            raise _RowError from error
        *found, spare = (series for _, series in frame.items())
        if not isinstance(frame.index, pd.RangeIndex) or spare.notna().any():
            raise _RowError
        columns = [_cells_of(series, at in numeric) for at, series in enumerate(found)]
        if surprises := {at for at, cells in enumerate(columns) if cells is None} - awkward:
            self._awkward |= surprises
            return self._parse(piece, numeric, decimal)
        return columns

    def _read_block(self, piece: memoryview, numeric: set[int], decimal: str) -> _Block:
        columns = self._parse(piece, numeric, decimal)
        read = [cells for cells in columns if cells is not None]
        size, short = len(read[0]) if read else 0, np.zeros(0, np.intp)
        has_cells = rows_with_cells(read, size)
        if read and not are_filled(read[-1]).all() and self._may_lack_cells(piece, has_cells):
            rows = [row for row, _ in self._dialect.rows(lines_of(piece))][:size]
            has_cells[: len(rows)] = ["".join(row).strip() != "" for row in rows]
            is_short = [0 < len(row) < self._width for row in rows]
            short = np.flatnonzero(is_short & has_cells[: len(rows)])
        return _Block(columns, has_cells, short)

    def _may_lack_cells(self, piece: memoryview, has_cells: Mask) -> bool:
        """pandas does not tell an empty cell from an absent one, and a second look is slow."""
        if len(piece) <= _SMALL_BYTES or not has_cells.all():
            return True
        separators = self._count(self._dialect.separator or "\n", piece)
        return separators < len(has_cells) * (self._width - 1)

    @staticmethod
    def _count(letter: str, piece: memoryview) -> int:
        octets = np.frombuffer(piece, np.uint8)
        steps = range(0, len(octets), _CACHED_BYTES)
        return sum(
            int(np.count_nonzero(octets[at : at + _CACHED_BYTES] == ord(letter))) for at in steps
        )

    def _explain(self) -> SatsumaError:
        last = self._first_row
        for last, (row, _) in enumerate(self._dialect.rows(lines_of(self._utf8)), self._first_row):
            self._job.check()
            if len(row) > self._width + 1 or "".join(row[self._width :]):
                extra = text.quoted(next(filter(None, row[self._width :]), ""))
                return SatsumaError(
                    f"Row {last} has {len(row)} cells, and the table"
                    f" {text.counted(self._width, 'column')}: {extra} is left over."
                    " Put quotes around a cell that holds the separator."
                )
        return SatsumaError(f"A quote opens in row {last} and never closes.")

    def _swallowed_rows(self, sheet: Sheet) -> list[str]:
        remarks = []
        swallowed = (
            rf"[\r\n](?:[^\r\n]*{re.escape(self._dialect.separator)}){{{min(self._width - 1, 50)}}}"
        )
        for cells in sheet.columns if self._width > 1 else ():
            if (
                not isinstance(cells, np.ndarray)
                and pc.any(pc.match_substring(cells, "\n")).as_py()
            ):
                for row in sheet.rows[as_mask(pc.match_substring_regex(cells, swallowed))][:1]:
                    remarks.append(
                        f"A quoted cell in row {row} seems to hold whole rows. Check its quotes."
                    )
        return remarks


def _cells_of(series: "pd.Series[Any]", as_numbers: bool) -> Cells | None:
    if as_numbers:
        return series.to_numpy(np.float64) if series.dtype.kind in "fiu" or series.empty else None
    return tidied(strings(series)) if series.dtype == "str" or series.empty else None


def _joined(parts: Sequence[Cells]) -> Cells:
    return np.concatenate(parts) if isinstance(parts[0], np.ndarray) else pa.concat_arrays(parts)
