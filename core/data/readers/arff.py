"""Weka's ARFF, dense or sparse."""

import re
from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.data.column import Kind, Role
from satsuma.core.data.readers.dialect import as_utf8, lines_of, not_in
from satsuma.core.data.readers.options import Parsing
from satsuma.core.data.readers.sheet import Cells, Habits, Heading, Sheet, check_size
from satsuma.core.data.readers.source import Source
from satsuma.core.data.spelling.strings import strings
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

_QUOTED = r"""'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+\""""
_VALUE = re.compile(rf"\s*+({_QUOTED}|[^,\t]*+) *+(?:[,\t]|$)")
_PAIR = re.compile(rf"\s*+(\d{{1,9}})\s++({_QUOTED}|[^,]*+)\s*+(?:,|$)")
_ATTRIBUTE = re.compile(rf"@attribute\s++({_QUOTED}|[^\s{{]++)\s*+(.+)", re.IGNORECASE)
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|[^%])*+")
_WEIGHT = re.compile(r",\s*+\{([^{}\s]*+)\}$")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
_KINDS = {
    **dict.fromkeys(("numeric", "real", "integer"), Kind.NUMERIC),
    "string": Kind.TEXT,
    "date": Kind.TIME,
}
_JAVA_DATE = {
    "yyyy": "%Y",
    "yy": "%y",
    "MMM": "%b",
    "MM": "%m",
    "dd": "%d",
    "HH": "%H",
    "mm": "%M",
    "ss": "%S",
    "'": "",
}

Lines = Iterator[tuple[int, str]]


def is_arff(source: Source) -> bool:
    opening = re.compile(rb"(?i)(?:\xef\xbb\xbf)?(?:\s++|%[^\r\n]*+)*+@relation\s")
    return source.suffix == ".arff" or opening.match(source.content[: 2**18]) is not None


def read_arff(source: Source, options: Parsing) -> Sheet:
    utf8, encoding = as_utf8(source.content, options.encoding)
    lines = (
        (number, code)
        for number, line in enumerate(lines_of(utf8), 1)
        if (code := (_BEFORE_COMMENT.findall(line)[0] if "%" in line else line).strip())
    )
    try:
        headings, formats = _read_header(lines)
        numbers, rows = _read_rows(lines, headings)
    except UnicodeDecodeError as error:
        raise not_in(encoding) from error
    columns: list[Cells] = [strings([row[at] for row in rows]) for at in range(len(headings) + 1)]
    if columns[-1].null_count < len(rows):  # type: ignore[union-attr]
        headings.append(Heading("weight", Kind.NUMERIC, Role.META))
    for place, pattern in formats.items():
        times = pc.strptime(columns[place], pattern, "s", error_is_null=True)
        columns[place] = pc.coalesce(times.cast("large_string"), columns[place])
    found = {"encoding": encoding}
    return Sheet(
        "ARFF", headings, columns[: len(headings)], np.array(numbers, int), Habits("."), found=found
    )


def _read_header(lines: Lines) -> tuple[list[Heading], dict[int, str]]:
    """The attributes, and the strptime format of each date."""
    headings, formats = list[Heading](), dict[int, str]()
    for number, line in lines:
        if line.lower() == "@data" and headings:
            return headings, formats
        if line.lower().startswith("@relation"):
            continue
        if not (attribute := _ATTRIBUTE.fullmatch(line)):
            raise SatsumaError(f"Line {number}, {text.quoted(line)}, should declare an @attribute.")
        name, holds = _unquoted(attribute[1]) or "?", attribute[2]
        word, detail = [*holds.split(None, 1), ""][:2]
        if holds.startswith("{") and holds.endswith("}"):
            values = tuple(dict.fromkeys(filter(None, _values(holds[1:-1]))))
            headings.append(Heading(name, Kind.CATEGORICAL, values=values, is_literal=True))
        elif kind := _KINDS.get(word.lower()):
            if kind is Kind.TIME and detail:
                java = (_unquoted(detail) or "").replace("%", "%%")
                formats[len(headings)] = re.sub(
                    "|".join(_JAVA_DATE), lambda m: _JAVA_DATE[m[0]], java
                )
            headings.append(Heading(name, kind, is_literal=True))
        else:
            raise SatsumaError(f"Line {number}: the type {text.quoted(word)} cannot go in a table.")
        check_size(0, len(headings))
    raise SatsumaError("It lacks the @attribute lines and the @data line of an ARFF file.")


def _read_rows(lines: Lines, headings: list[Heading]) -> tuple[list[int], list[list[str | None]]]:
    """Each row has its weight, or None, at the end."""
    # What a sparse row leaves out is zero, or the first category.
    zeros = ["0" if h.kind is Kind.NUMERIC else next(iter(h.values), None) for h in headings]
    numbers, rows, job = [], [], current_job()
    for number, line in lines:
        job.check()
        weight = _WEIGHT.search(line) if line.endswith("}") else None
        line = line[: weight.start()].rstrip() if weight else line
        if line.startswith("{"):
            row = zeros.copy()
            for place, value in _pairs(line, number, len(zeros)):
                row[place] = value
        else:
            row = _values(line)
        if len(row) != len(headings):
            raise SatsumaError(
                f"Line {number} has {text.counted(len(row), 'value')},"
                f" and there are {text.counted(len(headings), 'attribute')}."
            )
        numbers.append(number)
        rows.append([*row, weight[1] if weight else None])
        check_size(len(rows), len(headings))
    return numbers, rows


def _pairs(line: str, number: int, width: int) -> Iterator[tuple[int, str | None]]:
    inside, at = line[1:-1].strip(), 0
    while at < len(inside) or not line.endswith("}"):
        pair = _PAIR.match(inside, at)
        if pair is None or int(pair[1]) >= width:
            raise SatsumaError(f"Line {number} is not a sparse row of {width} attributes.")
        yield int(pair[1]), _unquoted(pair[2])
        at = pair.end()


def _values(line: str) -> list[str | None]:
    is_simple = not re.search("['\"\t]", line)
    cells = line.rstrip(",").split(",") if is_simple else _VALUE.findall(line.rstrip(", "))[:-1]
    return [_unquoted(cell) for cell in cells]


def _unquoted(value: str) -> str | None:
    value = value.strip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(.)", lambda escaped: _ESCAPES.get(escaped[1], escaped[1]), value[1:-1])
    return None if value in ("?", "") else value
