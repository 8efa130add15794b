"""Finding the table in the first rows of a text file or a sheet: titles, names, then data."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Mask
from satsuma.core.data.readers import flags
from satsuma.core.data.readers.sheet import Habits, Heading, check_size
from satsuma.core.data.spelling.dates import read_dates
from satsuma.core.data.spelling.numbers import Numbers, read_numbers
from satsuma.core.data.spelling.strings import as_mask, matches, strings, tidied
from satsuma.core.data.spelling.words import NO_NUMBER, unguarded
from satsuma.core.errors import SatsumaError

HEAD_ROWS = 80
_YEARS = (1800, 2200)


class Layout(NamedTuple):
    headings: list[Heading]
    """Empty if the file has no names."""
    header_row: int
    first_row: int
    """How many rows come before the data."""
    skipped: list[str]
    habits: Habits


class Head:
    """The first rows as a matrix, with what each cell looks like."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        width = max(map(len, rows), default=0)
        check_size(len(rows), width)
        self._shape = len(rows), width
        self._cells = tidied(
            strings([c for row in rows for c in (*row, *[""] * (width - len(row)))])
        )
        self._numbers, self._dates = read_numbers(self._cells), read_dates(self._cells)
        self.words = self._cells.fill_null("").to_numpy(zero_copy_only=False).reshape(self._shape)
        self.filled = as_mask(self._cells.is_valid()).reshape(self._shape)
        self.known = self.filled & ~self.matching(NO_NUMBER)
        self.numbers = self._numbers.values(".").reshape(self._shape)
        self.is_number = self._numbers.readable.reshape(self._shape)
        self.is_date = self._dates.readable.reshape(self._shape)

    def matching(self, pattern: str) -> Mask:
        return matches(self._cells, pattern).reshape(self._shape)

    def habits(self, first_row: int) -> Habits:
        """Only columns that are mostly numbers have a say in the decimal mark."""
        is_data = np.arange(self._shape[0])[:, None] >= first_row
        voters = (is_data & _mostly(self.is_number & is_data, self.known & is_data)).ravel()
        by_point, by_comma, _ = self._numbers
        mark = Numbers(by_point[voters], by_comma[voters], {}).mark
        orders = self._dates.orders
        return Habits(mark, min(orders) if len(orders) == 1 else None)


def _mostly(cells: Mask, among: Mask) -> Mask:
    return np.asarray((cells.sum(axis=0) >= 0.6 * among.sum(axis=0)) & cells.any(axis=0))


def find_layout(
    head: Head, header_row: int | None, comments: int = 0, expects_flags: bool = False
) -> Layout:
    """`comments` is how many of the first rows were marked as such."""
    if not head.filled.any():
        raise SatsumaError("It is empty.")
    if header_row is not None and header_row > len(head.words):
        raise SatsumaError(f"It has no row {header_row} to take the names from.")
    used = np.flatnonzero(head.filled.any(axis=1))
    top = header_row - 1 if header_row else int(next(iter(used[used >= comments]), used[-1]))
    three = [unguarded(strings(row)).to_pylist() for row in head.words[top : top + 3]]
    headings = None if header_row == 0 else flags.from_rows(three, expects_flags)
    if headings:
        names, first = top, top + 3
    else:
        names, first = (top if header_row else -1, top + bool(header_row))
        if header_row is None:
            names, first = _find_names(head, used, comments)
        row = unguarded(strings(head.words[names])).to_pylist() if names >= 0 else []
        headings = [flags.from_name(name) for name in row]
    above = used[used < (names if names >= 0 else first)]
    skipped = [" ".join(filter(None, row)) for row in head.words[above]]
    return Layout(headings, names + 1, first, skipped, head.habits(first))


def _find_names(head: Head, used: np.ndarray, comments: int) -> tuple[int, int]:
    """The row of names, or -1, and the first row of data."""
    rows = used[used >= comments] if used[-1] >= comments else used[-1:]
    body = rows[len(rows) // 2 :] if len(rows) > 1 else rows[:0]
    counts = head.filled.sum(axis=1)
    reach = int(counts[body if len(body) else rows].max())
    valued, odd = _odd_cells(head, body)
    oddities = odd.sum(axis=1)
    values = ((head.is_number | head.is_date) & valued & ~odd).sum(axis=1)
    # R leaves the first name out, so a table of two columns may have only one.
    is_wide = (2 * counts >= reach) & (counts + ~head.filled[:, 0] >= min(2, reach))
    is_data = (oddities == 0) & (values > 0) & (counts > min(2, reach - 1))

    # Short rows of details, then an empty row: what follows may be the names.
    for place in np.flatnonzero(np.diff(rows) > 1)[::-1] + 1:
        row = rows[place]
        if counts[rows[:place]].max() <= min(2, counts[row]) and oddities[row] and is_wide[row]:
            rows = rows[place:]
            break
    rows = rows[is_wide[rows]] if is_wide[rows].any() else rows
    first_data = next((row for row in rows if is_data[row]), rows[-1] + 1)
    if candidates := [row for row in rows if row < first_data and oddities[row]]:
        # Names outnumber the groups above them. A row of data has few words among its numbers.
        plausible = [row for row in candidates if not values[row]] or candidates[:1]
        names = max(plausible, key=lambda row: len(set(head.words[row]) - {""}))
        return int(names), int(names) + 1
    first = int(next((row for row in rows if counts[row] + ~head.filled[row, 0] >= reach), rows[0]))
    first = min(first, int(first_data))
    last = comments - 1
    if 0 <= last < first and counts[first] == counts[last] >= max(reach, 2) and is_wide[last]:
        return last, comments
    if values[first] or _recurs(head, first) or (len(rows) == 1 and head.is_number[first].all()):
        return -1, int(rows[0])
    return first, first + 1


def _odd_cells(head: Head, body: np.ndarray) -> tuple[Mask, Mask]:
    """The columns of numbers or dates, and the cells in them that look like names."""
    numeric = _mostly(head.is_number[body], head.known[body])
    dated = _mostly(head.is_date[body], head.known[body])
    odd = head.known & ((numeric & ~head.is_number) | (dated & ~head.is_date))
    # Years, and 0, 1, 2, are names too, where they fill a row and the data are unlike them.
    is_year = head.matching(r"\d{4}") & (head.numbers >= _YEARS[0]) & (head.numbers <= _YEARS[1])
    years = is_year & numeric & ~is_year[body].any(axis=0)
    are_years = (years.sum(axis=1) > 0) & (years | odd | ~numeric | ~head.known).all(axis=1)
    after_index = np.cumsum(head.filled, axis=1) - 1
    counts_up = ((head.numbers == after_index) | ~head.filled).all(axis=1)
    counts_up &= (head.filled.sum(axis=1) + ~head.filled[:, 0] > 2) & (
        counts_up[head.filled.any(axis=1)].sum() == 1
    )
    counts_up[np.flatnonzero(head.filled.any(axis=1))[1:]] = False
    return numeric | dated, odd | (years & are_years[:, None]) | (counts_up[:, None] & numeric)


def _recurs(head: Head, row: int) -> bool:
    """Whether a row of words is like those below it. A name does not turn up among its values."""
    below = head.words[row + 1 :]
    is_repeat = (below == head.words[row]).all(axis=1) & (len(below) > 20)
    again = (below[~is_repeat] == head.words[row]).any(axis=0) & head.filled[row]
    return bool(2 * again.sum() >= head.filled[row].sum())
