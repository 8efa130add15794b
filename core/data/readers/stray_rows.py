"""Rows that lie among the data and are not data: units, totals, notes, and the names again."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.data.readers.options import Asker
from satsuma.core.data.readers.sheet import Cells, Sheet
from satsuma.core.data.spelling.dates import read_dates
from satsuma.core.data.spelling.numbers import read_numbers
from satsuma.core.data.spelling.strings import as_mask, matches
from satsuma.core.data.spelling.words import NO_NUMBER

_TOTAL = re.compile(
    r"(grand |sub-? ?)?"
    r"(totals?|totale|totaal|sum|summe|suma|soma|gesamt\w*|итого|合计|合計)\b.{0,20}",
    re.IGNORECASE,
)
_MEAN = re.compile(
    r"(average|avg|mean|mittelwert|durchschnitt|moyenne|media)\b.{0,20}", re.IGNORECASE
)
_NOTE = re.compile(r"#\s|```|\*|©|\(\d+ rows?|(sources?|notes?|quelle)\s*:", re.IGNORECASE)
_LAST_ROWS, _SAMPLE = 12, 60
_ANSWERS = {"leave_out": "Leave it out", "keep": "Keep it as data"}


def without_stray_rows(sheet: Sheet, names: Sequence[str], asker: Asker) -> Sheet:
    if sheet.header_row is None or len(sheet.rows) < 3:
        return sheet
    rows, kept = _Rows(sheet), np.ones(len(sheet.rows), bool)

    def settle(places: Sequence[int], column: int, what: str) -> None:
        value = _written(sheet.columns[column], places[0])
        more = f" So do {len(places) - 1:,} more." if len(places) > 1 else ""
        about = f"{text.quoted(value)} in {text.quoted(names[column])}"
        words = f"Row {sheet.rows[places[0]]} looks like {what} ({about}).{more}"
        kept[places] = asker.ask(f"row:{value[:60]}", words, _ANSWERS, "leave_out") == "keep"

    # A file that states its kinds was written by a program, though a person may have added sums.
    is_stated = all(heading.kind for heading in sheet.headings)
    if sheet.header_row and not is_stated and (column := rows.units_column()) is not None:
        settle([0], column, "units or more names")
    if len(repeats := rows.repeats_of_names()):
        settle(repeats.tolist(), 0, "the names again")
    found = []
    for place in range(len(kept) - 1, max(len(kept) - _LAST_ROWS, 1), -1):
        stray = rows.as_note(place) or rows.as_totals(place)
        if not stray or (is_stated and not rows.sums(place)):
            break
        found.append((place, *stray))
    for place, column, what in reversed(found):
        settle([place], column, what)
    return sheet.take(kept)


def _written(cells: Cells, place: int) -> str:
    if isinstance(cells, np.ndarray):
        return "" if np.isnan(cells[place]) else text.number(cells[place], 10)
    return cells[place].as_py() or ""


class _Rows:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._columns = sheet, sheet.columns
        self._worded = [at for at, c in enumerate(sheet.columns) if not isinstance(c, np.ndarray)]

    def _is_valued(self, column: int) -> bool:
        """Whether it is numbers or dates, by the rows after the first."""
        cells = self._columns[column]
        if isinstance(cells, np.ndarray):
            return not np.isnan(cells[1:_SAMPLE]).all()
        some = cells[1:_SAMPLE].drop_null()
        some = some.filter(~matches(some, NO_NUMBER))
        return len(some) > 0 and bool(_are_values(some).mean() >= 0.6)

    def units_column(self) -> int | None:
        """A column with a unit, if the first row has words wherever numbers belong."""
        numbers = (cells for cells in self._columns if isinstance(cells, np.ndarray))
        if any(not np.isnan(cells[0]) for cells in numbers):
            return None
        filled = [at for at in self._worded if self._columns[at][0].is_valid]
        units = []
        for column in filter(self._is_valued, filled):
            first = self._columns[column][:1]
            if _are_values(first).any() and not matches(first, "1").any():
                return None
            units += [] if matches(first, rf"{NO_NUMBER}|1").any() else [column]
        others = [
            c for c in filled if c not in units and not matches(self._columns[c][:1], NO_NUMBER)
        ]
        return units[0] if len(units) > 1 or (units and not others) else None

    def repeats_of_names(self) -> np.ndarray:
        if len(self._worded) < max(len(self._columns), 2):
            return np.zeros(0, int)
        same = np.ones(len(self._sheet.rows), bool)
        for cells, heading in zip(self._columns, self._sheet.headings, strict=True):
            if same.any():
                same &= as_mask(pc.equal(cells.fill_null(""), heading.name))  # type: ignore[union-attr]
        return np.flatnonzero(same)

    def _filled(self, place: int) -> dict[int, str]:
        written = ((at, _written(cells, place)) for at, cells in enumerate(self._columns))
        return {at: word for at, word in written if word}

    def as_note(self, place: int) -> tuple[int, str] | None:
        filled, rows = self._filled(place), self._sheet.rows
        if (
            len(filled) != 1
            or len(self._columns) < 2
            or (column := min(filled)) not in self._worded
        ):
            return None
        is_apart = (np.diff(rows[max(place - 5, 0) : place + 1]) > 1).sum() == 1
        is_word = not _are_values(self._columns[column][place : place + 1]).any()
        if _NOTE.match(filled[column]) or (is_word and (is_apart or self._is_valued(column))):
            return column, "a note"
        return None

    def as_totals(self, place: int) -> tuple[int, str] | None:
        labels = {at: _written(self._columns[at], place) for at in self._worded}
        for column, label in labels.items():
            is_total, is_mean = _TOTAL.fullmatch(label), _MEAN.fullmatch(label)
            if (
                not (is_total or is_mean)
                or as_mask(pc.equal(self._columns[column], label)).sum() > 1
            ):
                continue
            # "Total Recall" is a film, so a longer label needs the sums to bear it out.
            is_bare = is_total and len(label) <= is_total.end(2) + 1
            if is_bare or self.sums(place, bool(is_mean)):
                return column, "totals" if is_total else "averages"
        has_gap = len(self._filled(place)) < len(self._columns)
        if has_gap and place > 3 and len(sums := self.sums(place)) > 1:
            return sums[0], "totals"
        return None

    def sums(self, place: int, as_means: bool = False) -> list[int]:
        """The columns in which the row has the sum, or the mean, of those above."""
        found, is_first = [], True
        for column, cells in enumerate(self._columns):
            if isinstance(cells, np.ndarray) and np.isfinite(cells[place]):
                above = cells[:place][np.isfinite(cells[:place])]
                expected = above.sum() / (max(len(above), 1) if as_means else 1)
                if np.count_nonzero(above) > 1 and np.isclose(
                    cells[place], expected, rtol=0.01 if as_means else 1e-4
                ):
                    found.append(column)
                elif not (found or is_first):
                    break
                is_first = False
        return found


def _are_values(cells: Cells) -> np.ndarray:
    return np.asarray(read_numbers(cells).readable | read_dates(cells).readable)
