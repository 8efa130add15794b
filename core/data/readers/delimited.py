"""CSV and its kin. The first rows give the layout, and blocks.py reads the rest."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from satsuma.core.data.column import Kind
from satsuma.core.data.readers.blocks import QUICKLY_MISSING, Body
from satsuma.core.data.readers.dialect import (
    Dialect,
    Opening,
    as_utf8,
    find_dialect,
    name_of_separator,
    not_in,
)
from satsuma.core.data.readers.layout import Head, Layout, find_layout
from satsuma.core.data.readers.options import SEPARATORS, Parsing
from satsuma.core.data.readers.sheet import Heading, Sheet
from satsuma.core.data.readers.source import Source
from satsuma.core.data.spelling.numbers import CODE, EITHER_WAY, PLAIN
from satsuma.core.errors import SatsumaError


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
    _refuse_nul(utf8)
    try:
        utf8, start, separator = _find_start(utf8, source, options)
        decimal = "," if start.layout.habits.decimal_mark == "," else "."
        body = Body(utf8[start.offset :], start.dialect, start.width, start.layout.first_row + 1)
        sheet = body.read(_plain_numbers(start, decimal), decimal)
    except UnicodeDecodeError as error:
        raise not_in(encoding) from error
    layout = start.layout
    return replace(
        sheet,
        headings=_headings(start),
        habits=layout.habits._replace(has_semicolons=separator == ";"),
        header_row=layout.header_row,
        skipped=layout.skipped,
        found={"separator": name_of_separator(separator), "encoding": encoding},
    )


def _refuse_nul(utf8: memoryview) -> None:
    """pandas would end a cell there without a word."""
    octets = np.frombuffer(utf8, np.uint8)
    if octets.min(initial=1) == 0:
        line = np.count_nonzero(octets[: octets.argmin()] == ord("\n")) + 1
        raise SatsumaError(f"Line {line} holds a NUL character, so it is damaged or not text.")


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

    is_padded = separator == " " or any(f"{dialect.separator} " in line for line in opening.lines)
    start = start_with(dialect._replace(is_padded=is_padded))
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


def _plain_numbers(start: _Start, decimal: str) -> set[int]:
    """The columns that pandas can read as numbers with nothing lost or guessed."""
    head, first, habits = start.head, start.layout.first_row, start.layout.habits
    if decimal == start.dialect.separator:
        return set()
    plain = head.matching(PLAIN.replace(r"\.", re.escape(decimal))) & ~head.matching(CODE)
    if habits.decimal_mark is None and start.dialect.separator == ";":
        plain &= ~head.matching(EITHER_WAY)
    fine = np.all((plain | np.isin(head.words, QUICKLY_MISSING))[first:], axis=0)
    fine &= plain[first:].any(axis=0)
    headings = _headings(start)
    return {
        at
        for at in np.flatnonzero(fine).tolist()
        if at < start.width and headings[at].kind in (None, Kind.NUMERIC)
    }
