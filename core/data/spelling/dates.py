"""Dates and times as people write them."""

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from satsuma.core.arrays import Floats, Mask
from satsuma.core.data.column import DAY
from satsuma.core.data.spelling.strings import (
    Strings,
    as_floats,
    in_plain_letters,
    is_filled,
    matches,
    parts,
    strings,
)

FIRST_SHORT_YEAR = 1950

_MONTHS = (
    "january jan januar janvier janv enero ene janeiro",
    "february feb februar février févr febrero fevereiro fev",
    "march mar märz mär mrz mars marzo março",
    "april apr avril avr abril abr",
    "may mai mayo maio",
    "june jun juni juin junio junho",
    "july jul juli juillet juil julio julho",
    "august aug août agosto ago",
    "september sep sept septembre septiembre setembro set",
    "october oct oktober okt octobre octubre outubro out",
    "november nov novembre noviembre novembro",
    "december dec dezember dez décembre déc diciembre dic dezembro",
)
_MONTH_OF = {name: at + 1 for at, names in enumerate(_MONTHS) for name in names.split()}
_FIELD, _GAP = r"\d{1,4}|\p{Ll}{3,10}", r"(?:st|nd|rd|th)?(?: de | of |[-/., 年月]{1,3})"
_DATE = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
    rf"(?P<first>{_FIELD}){_GAP}(?P<second>{_FIELD})(?:{_GAP}(?P<third>\d{{1,4}})[.日]?)?"
    r"(?:(?:t|,? +|,? at )(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<seconds>[0-5]\d(?:\.\d+)?))?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?:z|utc|gmt)?"
    r"(?:(?P<zone_hours>[-+]\d\d?):?(?P<zone_minutes>\d\d)?)?)?"
)
# A first look, which spares most words and numbers the slow pattern.
_HOPEFUL = r".{0,30}(?:\d{4}[-/]\d\d|[\pL\d][-/., 年].{0,12}[-/., 月]\d|\pL.{1,2}\d{4}).{0,40}"


class Dates(NamedTuple):
    """Each cell as seconds since 1970, read either way round. NaN where it cannot be."""

    day_first: Floats
    month_first: Floats
    has_short_years: bool = False

    @property
    def readable(self) -> Mask:
        return ~(np.isnan(self.day_first) & np.isnan(self.month_first))

    @property
    def doubtful(self) -> Mask:
        return np.asarray(np.abs(self.day_first - self.month_first) > 0)

    @property
    def orders(self) -> set[str]:
        """Those that some cell can only be in."""
        no_day, no_month = np.isnan(self.day_first), np.isnan(self.month_first)
        only = {"day_first": no_month & ~no_day, "month_first": no_day & ~no_month}
        return {order for order, cells in only.items() if cells.any()}

    def values(self, order: str) -> Floats:
        """`order` decides only the doubtful cells."""
        first, second = (self.day_first, self.month_first)[:: 1 if order == "day_first" else -1]
        return np.where(np.isnan(first), second, first)


def read_dates(cells: Strings) -> Dates:
    with suppress(pa.ArrowInvalid):  # ISO 8601 throughout, which Arrow reads far faster
        cells[:50].cast(pa.timestamp("us"))  # a failing cast is slow, so it fails on a few
        seconds = as_floats(cells.cast(pa.timestamp("us")).cast(pa.int64())) / 1e6
        return Dates(seconds, seconds)
    day_first, month_first = np.full((2, len(cells)), np.nan)
    hopeful = np.flatnonzero(matches(cells, _HOPEFUL))
    if len(hopeful) == 0:
        return Dates(day_first, month_first)
    found = _read(in_plain_letters(cells.take(hopeful)))
    day_first[hopeful], month_first[hopeful] = found.day_first, found.month_first
    return Dates(day_first, month_first, found.has_short_years)


def _read(cells: Strings) -> Dates:
    part = parts(cells, _DATE)
    (a, a_digits), (b, b_digits), (c, c_digits) = (
        _field(part[name]) for name in ("first", "second", "third")
    )
    has_two = ~is_filled(part["third"])
    year_first, month_and_year = a_digits == 4, has_two & (b_digits == 4)
    is_short = ~year_first & (c_digits == 2)
    year = np.where(is_short, FIRST_SHORT_YEAR + (c - FIRST_SHORT_YEAR) % 100, c)
    year = np.select([year_first, month_and_year, is_short | (c_digits == 4)], [a, b, year], np.nan)
    # 1.2.10 is a version, and 2020.10 a number.
    year[matches(cells, r"\d\.\d\d?\.\d\d|\d\d\.\d\.\d\d|\d+[., ]\d+")] = np.nan
    has_dots = matches(cells, r"\d\d?\. ?\d\d?\. ?\d.*")
    settled = [year_first, month_and_year, a_digits == 0, (b_digits == 0) | has_dots]
    days: list[Any] = [np.where(has_two, 1, c), 1, b, a]
    clock = _seconds_into_day(part)

    def read(day: Floats, month: Floats) -> Floats:
        month, day = np.select(settled, [b, a, a, b], month), np.select(settled, days, day)
        return start_of_day(year, month, day) + clock

    return Dates(read(a, b), read(b, a), bool(is_short.any()))


def _field(cells: Strings) -> tuple[Floats, Floats]:
    """Its number, and how many digits it has: 0 for a month's name."""
    is_number = matches(cells, r"\d+")
    places = pc.index_in(cells, strings(list(_MONTH_OF))).fill_null(-1).to_numpy()
    months = np.array([*_MONTH_OF.values(), np.nan])[places]
    digits = pc.binary_length(cells).fill_null(0).to_numpy() * is_number
    return np.where(is_number, as_floats(cells, is_number), months), digits


def _seconds_into_day(part: dict[str, Strings]) -> Floats:
    hour, minute, seconds, zone_hours, zone_minutes = (
        np.nan_to_num(as_floats(part[name], is_filled(part[name])))
        for name in ("hour", "minute", "seconds", "zone_hours", "zone_minutes")
    )
    hour = np.where(hour > 24, np.nan, hour)
    hour = np.where(is_filled(part["half"]), hour % 12 + 12 * matches(part["half"], "p"), hour)
    zone = zone_hours * 60 + np.copysign(zone_minutes, zone_hours)
    return np.asarray((hour * 60 + minute - zone) * 60 + seconds)


def start_of_day(year: Floats, month: Floats, day: Floats) -> Floats:
    """NaN where there is no such day."""
    exists = (year >= 1000) & (year <= 9999) & (month >= 1) & (month <= 12) & (day >= 1)
    months = np.where(exists, (year - 1970) * 12 + month - 1, 0).astype(np.int64)
    first, following = (
        (months + later).astype("datetime64[M]").astype("datetime64[D]").astype(np.int64)
        for later in (0, 1)
    )
    return np.where(exists & (first + day <= following), (first + day - 1) * DAY, np.nan)
