"""Numbers as people write them: 1.234,5 and (72) and $5 and 45%."""

from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from satsuma.core.arrays import Floats, Mask
from satsuma.core.data.spelling.strings import (
    Strings,
    as_floats,
    as_mask,
    in_plain_letters,
    is_filled,
    matches,
    parts,
    without,
)

PLAIN = r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|(?i:inf|infinity))"
# With three digits after it, a mark may be a decimal point or may part the thousands.
EITHER_WAY = r"[-+]?[1-9]\d{0,2}[.,]\d{3}"
# Digits that a number would lose: zeros in front, or more than a float holds.
CODE = r"0\d{2,}|\d{16,}"

_MONEY = r"[a-z]{0,2}\p{Sc}|eur|usd|gbp|chf|kr\.?|zł|kč"
_DRESSED = (
    rf"(?P<open>\()?(?P<sign>[-+])? ?(?P<before>{_MONEY}|%)? ?(?P<inner_sign>[-(])?"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?P<power>e[-+]?\d+)?"
    rf" ?(?P<after>{_MONEY}|%)?(?P<end>[-)])?"
)
_WITH_POINT = r"(?:\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?"
_WITH_COMMA = r"(?:\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?"


class Numbers(NamedTuple):
    """Each cell read with either decimal mark. NaN where it cannot be."""

    by_point: Floats
    by_comma: Floats
    units: dict[str, Mask]
    """The cells that carry each percent or currency sign."""

    @property
    def readable(self) -> Mask:
        return ~(np.isnan(self.by_point) & np.isnan(self.by_comma))

    @property
    def doubtful(self) -> Mask:
        return np.asarray((self.by_point < self.by_comma) | (self.by_point > self.by_comma))

    @property
    def mark(self) -> str | None:
        """The decimal mark, if some cells can have only that and none only the other."""
        has_point, has_comma = ~np.isnan(self.by_point), ~np.isnan(self.by_comma)
        points, commas = (has_point & ~has_comma).any(), (has_comma & ~has_point).any()
        return None if points == commas else "." if points else ","

    def values(self, mark: str) -> Floats:
        """`mark` decides only the doubtful cells."""
        first, second = (self.by_point, self.by_comma)[:: 1 if mark == "." else -1]
        return np.where(np.isnan(first), second, first)


def read_numbers(cells: Strings) -> Numbers:
    plain = matches(cells, PLAIN) & ~matches(cells, EITHER_WAY)
    by_point = as_floats(cells, plain)
    by_comma = np.where(as_mask(pc.match_substring(cells, ".")), np.nan, by_point)
    numbers = Numbers(by_point, by_comma, {})
    others = np.flatnonzero(~plain & matches(cells, r"\PN{0,6}\pN.{0,40}"))
    if len(others):
        dressed = _read_dressed(cells.take(others))
        by_point[others], by_comma[others] = dressed.by_point, dressed.by_comma
        for unit, has_it in dressed.units.items():
            numbers.units[unit] = np.zeros(len(cells), bool)
            numbers.units[unit][others] = has_it
    return numbers


def _read_dressed(cells: Strings) -> Numbers:
    cells = without(without(in_plain_letters(cells), r"[\x{2212}\p{Pd}]", "-"), "’", "'")
    part = parts(cells, _DRESSED)
    opens = is_filled(part["open"]) | matches(part["inner_sign"], r"\(")
    is_balanced = opens == matches(part["end"], r"\)")
    is_negative = (
        matches(part["sign"], "-") | is_filled(part["inner_sign"]) | is_filled(part["end"])
    )
    nothing = part["power"].type

    def read(pattern: str, thousands: str) -> Floats:
        digits = pc.replace_substring(without(part["digits"], f"[{thousands} ']"), ",", ".")
        whole = pc.binary_join_element_wise(digits, part["power"], pc.cast("", nothing))
        values = as_floats(whole, is_balanced & matches(part["digits"], pattern))
        return np.where(is_negative, -values, values)

    signs = pc.if_else(is_filled(part["before"]), part["before"], part["after"])
    units = {sign: as_mask(pc.equal(signs, sign)) for sign in signs.unique().to_pylist() if sign}
    return Numbers(read(_WITH_POINT, ","), read(_WITH_COMMA, "."), units)
