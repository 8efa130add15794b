"""CSV and its kin. The first rows give the layout, and pandas reads the rest in blocks."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.arrays import Ints, Mask
from satsuma.core.data.column import Kind
from satsuma.core.data.readers.dialect import (
    Dialect,
    Opening,
    as_utf8,
    find_dialect,
    lines_of,
    name_of_separator,
    not_in,
)
from satsuma.core.data.readers.layout import Head, Layout, find_layout
from satsuma.core.data.readers.options import SEPARATORS, Parsing
from satsuma.core.data.readers.sheet import Cells, Heading, Sheet, check_size, rows_with_cells
from satsuma.core.data.readers.source import Source
from satsuma.core.data.spelling.numbers import CODE, EITHER_WAY, PLAIN
from satsuma.core.data.spelling.strings import as_mask, strings, tidied
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job, in_threads, thread_count

_BLOCK_BYTES = 24 * 2**20
_SMALL_BYTES = 2**20
_QUICKLY_MISSING = ("", "?", "NA", "N/A", "n/a", "NaN", "nan", "-", "#N/A", "null", "NULL")


class _Start(NamedTuple):
    """What the first rows show."""

    dialect: Dialect
    head: Head
    layout: Layout
    lengths: list[int]
    """How many cells each row has."""
    offset: int
    """The byte at which the data begin."""

    @property
    def width(self) -> int:
        """As many as there are names, or as most rows have."""
        first, names = self.layout.first_row, self.layout.header_row
        filled = self.head.filled[first:].any(axis=1)
        usual = Counter(np.compress(filled, self.lengths[first:]).tolist()).most_common(1)
        return max(self.lengths[names - 1] if names else 0, usual[0][0] if usual else 1)


def read_delimited(source: Source, options: Parsing) -> Sheet:
    utf8, encoding = as_utf8(source.content, options.encoding)
    try:
        utf8, start, separator = _find_start(utf8, source, options)
        body = _Body(utf8[start.offset :], start)
        columns, rows, remarks = body.read()
    except UnicodeDecodeError as error:
        raise not_in(encoding) from error
    layout = start.layout
    return Sheet(
        "Text",
        _headings(start),
        columns,
        rows,
        layout.habits._replace(has_semicolons=separator == ";"),
        layout.header_row,
        layout.skipped,
        {"separator": name_of_separator(separator), "encoding": encoding},
        remarks=remarks,
    )


def _find_start(
    utf8: memoryview, source: Source, options: Parsing
) -> tuple[memoryview, _Start, str]:
    opening = Opening.of(utf8, options.header_row or 0)
    if not "".join(opening.lines).strip():
        raise SatsumaError("It is empty.")
    chosen = SEPARATORS[options.separator] if options.separator else None
    dialect = find_dialect(opening, chosen)
    separator = dialect.separator
    if separator == " ":
        utf8, dialect = _parted_by_gaps(utf8, opening, dialect)
        opening = Opening.of(utf8, options.header_row or 0)

    def start_with(dialect: Dialect) -> _Start:
        rows, ends = zip(*dialect.rows(opening.unmarked), strict=True)
        head = Head(rows)
        layout = find_layout(head, options.header_row, opening.comments, source.suffix == ".tab")
        offset = len("".join(opening.lines[: (0, *ends)[layout.first_row]]).encode())
        return _Start(dialect, head, layout, list(map(len, rows)), offset)

    start = start_with(dialect)
    if chosen is None and _is_one_column(start, opening, separator):
        return utf8, start_with(dialect._replace(separator="")), ""
    return utf8, start, separator


def _parted_by_gaps(
    utf8: memoryview, opening: Opening, dialect: Dialect
) -> tuple[memoryview, Dialect]:
    """Aligned columns. Where wide gaps part every line alike, single spaces are inside cells."""
    lines = [line.strip() for line in opening.lines[opening.comments :] if line.strip()]
    wide = {len(re.split(r" *\t\s*| {2,}", line)) for line in lines[len(lines) > 3 :]}
    if len(wide) == 1 and wide != {1} and len({len(line.split()) for line in lines}) > 1:
        trimmed = re.sub(rb"(?m)^[ \t]+", b"", utf8)
        return memoryview(re.sub(rb"[ \t]{2,}", b"\t", trimmed)), dialect._replace(separator="\t")
    return memoryview(bytes(utf8).replace(b"\t", b" ")), dialect


def _is_one_column(start: _Start, opening: Opening, separator: str) -> bool:
    """Whether the separator is really part of the cells, as in "New York" and "1,5"."""
    lines = [line.strip() for line in opening.lines[opening.comments :] if line.strip()]
    if separator == ",":
        return "," not in lines[0] and all(re.fullmatch(r"-?[\d.]+(,\d+)?", x) for x in lines[1:])
    has_values = (start.head.is_number | start.head.is_date)[start.layout.first_row :].any()
    are_alike = len(set(start.lengths[opening.comments :]) - {0}) == 1
    return start.dialect.separator == " " and not (has_values or are_alike)


def _headings(start: _Start) -> list[Heading]:
    names, first = start.layout.header_row, start.layout.first_row
    headings = start.layout.headings[: start.lengths[names - 1]]
    if headings and len(headings) + 1 == start.width:
        labels = start.head.words[first:, 0][start.head.filled[first:].any(axis=1)]
        # R's write.table gives its row names no heading.
        if start.head.filled[first:, start.width - 1].any() and len(set(labels)) == len(labels):
            headings = [Heading(), *headings]
    return headings + [Heading()] * (start.width - len(headings))


class _Block(NamedTuple):
    columns: list[Cells]
    has_cells: Mask
    short: Ints
    """The rows that end early."""


class _RowError(Exception):
    """A row is too long, or a quote does not close."""


class _Body:
    def __init__(self, utf8: memoryview, start: _Start) -> None:
        tail = bytes(utf8[-_SMALL_BYTES:])
        self._utf8 = utf8[: len(utf8) - len(tail) + len(tail.rstrip(b"\r\n\x1a"))]
        self._dialect, self._width = start.dialect, start.width
        self._first_row = start.layout.first_row + 1
        self._decimal = "," if start.layout.habits.decimal_mark == "," else "."
        self._numeric = self._plain_numbers(start)
        self._job = current_job()

    def _plain_numbers(self, start: _Start) -> set[int]:
        """The columns that pandas can read as numbers with nothing lost or guessed."""
        head, first, habits = start.head, start.layout.first_row, start.layout.habits
        if self._decimal == self._dialect.separator:
            return set()
        plain = head.matching(PLAIN.replace(r"\.", re.escape(self._decimal))) & ~head.matching(CODE)
        if habits.decimal_mark is None and self._dialect.separator == ";":
            plain &= ~head.matching(EITHER_WAY)
        fine = (plain | np.isin(head.words, _QUICKLY_MISSING))[first:].all(axis=0)
        fine &= plain[first:].any(axis=0)
        return {
            place
            for place, heading in enumerate(_headings(start))
            if fine[place] and heading.kind in (None, Kind.NUMERIC)
        }

    def read(self) -> tuple[list[Cells], Ints, list[str]]:
        if self._width > 100:  # short rows are padded, so a small file can be a huge table
            check_size(self._count("\n", self._utf8) or self._count("\r", self._utf8), self._width)
        try:
            blocks = self._read_blocks(self._cuts())
        except _RowError:  # a cut may have fallen inside a quoted cell
            try:
                blocks = self._read_blocks([0, len(self._utf8)])
            except _RowError as error:
                raise self._explain() from error
        columns = in_threads(
            lambda at: _joined([b.columns[at] for b in blocks]), range(self._width)
        )
        sizes = np.cumsum([0] + [len(block.has_cells) for block in blocks])
        check_size(sizes[-1], self._width)
        rows = np.arange(self._first_row, self._first_row + sizes[-1])
        short = np.concatenate([b.short + at for b, at in zip(blocks, sizes, strict=False)])
        sheet = Sheet("", (), columns, rows).take(np.concatenate([b.has_cells for b in blocks]))
        return list(sheet.columns), sheet.rows, self._remarks(sheet, rows[short])

    def _cuts(self) -> list[int]:
        """At line ends, into a number of blocks that the threads share evenly."""
        size, threads = len(self._utf8), thread_count()
        blocks = -(-size // (_BLOCK_BYTES * threads)) * threads if size > _SMALL_BYTES else 1
        ends = (
            re.compile(b"\n").search(self._utf8, size * at // blocks) for at in range(1, blocks)
        )
        return [0, *sorted({end.end() for end in ends if end}), size]

    def _read_blocks(self, cuts: Sequence[int]) -> list[_Block]:
        pieces = [self._utf8[a:b] for a, b in pairwise(cuts)]
        done = count(1)

        def read(piece: memoryview) -> _Block:
            self._job.check()
            block = self._read_block(piece, numeric)
            self._job.report(min(next(done) / len(pieces), 1))
            return block

        numeric = self._numeric
        while True:  # twice, if a word turns up among what began as plain numbers
            blocks = in_threads(read, pieces)
            still = {at for at in numeric if all(b.columns[at] is not None for b in blocks)}
            if still == numeric:
                return blocks
            numeric = still

    def _read_block(self, piece: memoryview, numeric: Collection[int]) -> _Block:
        """A column that was expected to be numbers, and is not, comes as None."""
        places = range(self._width + 1)  # one to spare, for a separator at the end
        try:
            frame = pd.read_csv(
                pa.BufferReader(piece),
                header=None,
                names=places,
                dtype={at: "str" for at in range(self._width) if at not in numeric},
                decimal=self._decimal if numeric else ".",
                keep_default_na=False,
                na_values={at: _QUICKLY_MISSING if at in numeric else [""] for at in places},
                skip_blank_lines=False,
                low_memory=False,
                **self._dialect.arguments,
            )
        except pd.errors.ParserError as error:
            raise _RowError from error
        if not isinstance(frame.index, pd.RangeIndex) or frame.pop(self._width).notna().any():
            raise _RowError
        columns = [
            tidied(strings(series))
            if at not in numeric
            else series.to_numpy(np.float64)
            if series.dtype.kind in "fiu" or len(series) == 0
            else None
            for at, series in frame.items()
        ]
        read = [cells for cells in columns if cells is not None]
        has_cells, short = rows_with_cells(read, len(frame)), np.zeros(0, np.intp)
        if frame[self._width - 1].hasnans and self._may_lack_cells(piece, has_cells):
            rows = [row for row, _ in self._dialect.rows(lines_of(piece))][: len(frame)]
            has_cells[: len(rows)] = ["".join(row).strip() != "" for row in rows]
            short = np.flatnonzero(
                [0 < len(row) < self._width for row in rows] & has_cells[: len(rows)]
            )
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
        steps = range(0, len(octets), _BLOCK_BYTES)
        return sum(np.count_nonzero(octets[at : at + _BLOCK_BYTES] == ord(letter)) for at in steps)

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

    def _remarks(self, sheet: Sheet, short_rows: Ints) -> list[str]:
        remarks = []
        if len(short_rows):
            rows = text.listed([str(row) for row in short_rows[:1000]], most=3)
            remarks.append(
                f"{'Rows' if len(short_rows) > 1 else 'Row'} {rows}: there are fewer than"
                f" {self._width} cells, so the last ones count as missing."
            )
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


def _joined(parts: list[Cells]) -> Cells:
    if len(parts) == 1:
        return parts[0]
    return np.concatenate(parts) if isinstance(parts[0], np.ndarray) else pa.concat_arrays(parts)
