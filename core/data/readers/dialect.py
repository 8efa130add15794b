"""Text: its encoding, which chardet finds, and its separator, which CleverCSV does."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import filterfalse, islice
from typing import Any, NamedTuple

import chardet
import clevercsv
import numpy as np
import pyarrow as pa

from satsuma.core import text
from satsuma.core.data.readers.layout import HEAD_ROWS
from satsuma.core.data.readers.options import ENCODINGS, SEPARATORS
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

_STEP = 2**16
_SNIFFED_LINES, _SNIFFED_LETTERS = 30, 6_000
_NO_SEPARATOR = "\x1f"
_COMMENT = re.compile(r"(?:#(?![,;\t|]|N/A)|% |//|```)+ *|\s*$")
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_NOT_TABLES = {
    "image": "a picture",
    "audio": "a sound recording",
    "video": "a video",
    "application/pdf": "a PDF document",
}
_OTHER_TEXTS = {
    r'(\[\s*)?\{\s*"': "JSON",
    r"(?i)<!doctype html|<html": "a web page",
    r"<\?xml": "an XML document",
}
_GUESSED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32")
# A few accents fit many encodings about as well, and this one is by far the commonest.
_PRIOR: dict[str | None, float] = {"cp1252": 1.6}


class Dialect(NamedTuple):
    separator: str
    quote: str = '"'
    escape: str | None = None
    is_padded: bool = False
    """Whether a space follows some separator in the first lines."""

    @property
    def arguments(self) -> dict[str, Any]:
        """For the csv module and for pandas alike."""
        return {
            "delimiter": self.separator or _NO_SEPARATOR,
            "quotechar": self.quote,
            "escapechar": self.escape,
            "skipinitialspace": True,
        }

    def rows(self, lines: Iterable[str]) -> Iterator[tuple[list[str], int]]:
        """Each row's cells, and how many lines have been read by its end."""
        reader = csv.reader(lines, **self.arguments)
        try:
            yield from ((row, reader.line_num) for row in reader)
        except csv.Error as error:
            raise SatsumaError(
                f"A cell has over {csv.field_size_limit():,} letters. A quote may be left open."
            ) from error


def as_utf8(content: memoryview, encoding: str | None) -> tuple[memoryview, str]:
    """The text, and the encoding that it was in."""
    encoding = encoding or _encoding_of(content)
    try:
        "".encode(encoding)
        if (name := codecs.lookup(encoding).name) in ("utf-8", "utf-8-sig"):
            return content[3 * (bytes(content[:3]) == codecs.BOM_UTF8) :], "utf-8"
        steps = (bytes(content[at : at + _STEP]) for at in range(0, len(content), _STEP))
        recoded = bytearray()
        for letters in codecs.iterdecode(steps, name):
            current_job().check()
            recoded += letters.encode()
        return memoryview(recoded), name
    except LookupError as error:
        raise SatsumaError(f"There is no encoding called {text.quoted(encoding)}.") from error
    except UnicodeError as error:
        raise not_in(encoding) from error


def not_in(encoding: str) -> SatsumaError:
    return SatsumaError(f"It is not all in the encoding {encoding}. Choose another.")


def _encoding_of(content: memoryview) -> str:
    # ASCII says nothing about an encoding and drowns what does, so chardet gets the other cells.
    starts = range(0, len(content), _STEP)
    highest = np.maximum.reduceat(np.frombuffer(content, np.uint8), starts)
    sample = bytes(content[starts[(highest > 127).argmax()] :][: 2 * _STEP])
    if b"\0" not in sample:
        first, *cells = re.split(rb"[,;\t\r\n]", sample)
        sample = b" ".join(dict.fromkeys([first, *filterfalse(bytes.isascii, cells)])) + b"\n"
    guesses = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=_GUESSED, compat_names=False
    )
    found = max(guesses, key=lambda one: one["confidence"] * _PRIOR.get(one["encoding"], 1))
    mime_type = found["mime_type"] or ""
    if what := _NOT_TABLES.get(mime_type) or _NOT_TABLES.get(mime_type.partition("/")[0]):
        raise SatsumaError(f"It is {what}, not a table of data.")
    if found["encoding"] is None:
        raise SatsumaError("It is neither text nor a kind of data file that Satsuma reads.")
    return found["encoding"].replace("ascii", "utf-8")


def lines_of(utf8: memoryview) -> Iterator[str]:
    return io.TextIOWrapper(pa.BufferReader(utf8), "utf-8", newline="")


class Opening(NamedTuple):
    """The first lines of a file."""

    lines: list[str]
    comments: int
    """How many come before the first that is neither empty nor marked as a comment."""

    @classmethod
    def of(cls, utf8: memoryview, at_least: int = 0) -> "Opening":
        lines, comments, letters = list[str](), 0, 0
        for line in lines_of(utf8):
            if comments == len(lines) and (_COMMENT.match(line) or _SEP_LINE.fullmatch(line)):
                comments += 1
            else:
                letters += len(line)
            lines.append(line)
            rows = len(lines) - max(comments, at_least)
            if rows >= HEAD_ROWS or (rows >= 8 and letters > 4 * _STEP):
                break
        if comments == len(lines) or comments > 10_000:  # then the mark is part of the data
            return cls(lines[: HEAD_ROWS + at_least], 0)
        return cls(lines, comments)

    @property
    def unmarked(self) -> list[str]:
        """The lines without their comment marks, as the last comment may be the names."""
        comments = self.lines[: self.comments]
        bare = ["" if _SEP_LINE.fullmatch(c) else _COMMENT.sub("", c, 1) for c in comments]
        return [line.replace('"', "") or "\n" for line in bare] + self.lines[self.comments :]


def find_dialect(opening: Opening, separator: str | None) -> Dialect:
    lines = [line.strip("\r\n") for line in opening.lines[opening.comments :] if line.strip()]
    for beginning, what in _OTHER_TEXTS.items():
        if re.match(beginning, "".join(lines[:3]).lstrip()):
            raise SatsumaError(f"It is {what}, not a table of data. Save the table as CSV.")
    if stated := _SEP_LINE.fullmatch(opening.lines[0]):
        separator = stated[1] if separator is None else separator
    count = max(3, min(_SNIFFED_LINES, _SNIFFED_LETTERS * len(lines) // (sum(map(len, lines)) + 1)))
    # Titles mislead, so a long file is judged by later lines.
    later = lines[len(lines) // 3 :] if len(lines) > _SNIFFED_LINES else lines
    sample = "\n".join(line[:_SNIFFED_LETTERS] for line in islice(later, count))
    marks = _possible_separators(lines)
    candidates = (marks or [" "]) if separator is None else [separator]
    found = clevercsv.Detector().detect(sample, candidates, method="consistency")
    if separator is None:
        separator = (found and found.delimiter) or (marks[-1] if marks else "")
    has_apostrophes = found is not None and found.quotechar == "'"
    escape = "\\" if found and found.escapechar == "\\" and '\\"' in sample else None
    return Dialect(separator, "'" if has_apostrophes else '"', escape)


def _possible_separators(lines: list[str]) -> list[str]:
    """The marks in half of the lines or more. Beside another mark, the comma of 1,5 is not one."""
    marks = [mark for mark in ",;\t|" if 2 * sum(mark in line for line in lines) >= len(lines)]
    other_commas = sum(bool(re.search(r"(?<!\d),|,(?!\d)", line)) for line in lines)
    return marks[1:] if marks[1:] and marks[0] == "," and 2 * other_commas <= len(lines) else marks


def name_of_separator(separator: str) -> str:
    return next((name for name, mark in SEPARATORS.items() if mark == separator), separator)
