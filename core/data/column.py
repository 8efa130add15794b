"""What a column is: its name, kind, role and categories."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array, Floats, Ints, Mask

MISSING_CODE = -1
_EPOCH = datetime(1970, 1, 1)
DAY = 86_400
EARLIEST, LATEST = ((end - _EPOCH).days * DAY for end in (datetime.min, datetime.max))


class Kind(StrEnum):
    NUMERIC = "numeric"  # float64, NaN where missing
    CATEGORICAL = "categorical"  # int32 places in `values`, MISSING_CODE where missing
    TIME = "time"  # float64 seconds since 1970 in UTC, NaN where missing
    TEXT = "text"  # str objects, None where missing


class Role(StrEnum):
    FEATURE = "feature"
    TARGET = "target"
    META = "meta"


DTYPES = {Kind.NUMERIC: "f8", Kind.CATEGORICAL: "i4", Kind.TIME: "f8", Kind.TEXT: "O"}
_MISSING = {
    Kind.NUMERIC: np.nan,
    Kind.CATEGORICAL: MISSING_CODE,
    Kind.TIME: np.nan,
    Kind.TEXT: None,
}


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    kind: Kind = Kind.NUMERIC
    role: Role = Role.FEATURE
    values: tuple[str, ...] = ()
    ordered: bool = False

    @property
    def is_categorical(self) -> bool:
        return self.kind is Kind.CATEGORICAL

    @property
    def is_continuous(self) -> bool:
        return self.kind in (Kind.NUMERIC, Kind.TIME)

    def blank(self, rows: int) -> Array:
        """That many missing cells."""
        return np.full(rows, _MISSING[self.kind], DTYPES[self.kind])

    def known(self, cells: Array) -> Mask:
        if self.is_categorical:
            return cells != MISSING_CODE  # type: ignore[no-any-return]
        if self.is_continuous:
            return ~np.isnan(cells)
        return np.fromiter((cell is not None for cell in cells), bool, len(cells))

    def as_floats(self, cells: Array) -> Floats:
        """Numbers as they are and categories as their places, with NaN for missing."""
        return np.where(cells == MISSING_CODE, np.nan, cells) if self.is_categorical else cells

    def names(self, codes: Ints) -> Array:
        """The name of each code, or None."""
        return np.array([*self.values, None], object)[codes]

    def recode(self, codes: Ints, values: tuple[str, ...], absent: int = MISSING_CODE) -> Ints:
        """Turn this column's codes into places among other categories, matching by name."""
        if values == self.values:
            return codes
        places = {value: place for place, value in enumerate(values)}
        respelt = namesakes(self.values, values)
        mapping = [places.get(respelt.get(value, value), absent) for value in self.values]
        return np.array([*mapping, MISSING_CODE], np.int32)[codes]

    def show(self, cell: Any, digits: int = 7) -> str:
        """One cell, for people to read."""
        if self.is_categorical:
            return text.MISSING if cell == MISSING_CODE else self.values[int(cell)]
        if self.kind is Kind.TEXT:
            return text.MISSING if cell is None else str(cell)
        if self.kind is Kind.TIME and EARLIEST <= cell <= LATEST:
            return str(_EPOCH + timedelta(seconds=float(cell))).removesuffix(" 00:00:00")
        return text.number(float(cell), digits)


def as_moments(seconds: Floats) -> Array:
    """Cells of a time column as NumPy's datetimes."""
    return np.round(seconds * 1e6).astype("datetime64[us]")


def namesakes(names: Collection[str], wanted: Collection[str]) -> dict[str, str]:
    """From names that are not wanted to wanted ones that differ only in letter case or spaces.

    Where either side tells such spellings apart, none of them is matched.
    """

    def loosely(name: str) -> str:
        return " ".join(name.casefold().split())

    if not (strangers := set(names).difference(wanted)):
        return {}
    by_key, uses = (
        {loosely(name): name for name in wanted},
        Counter(map(loosely, [*names, *wanted])),
    )
    return {n: by_key[key] for n in strangers if (key := loosely(n)) in by_key and uses[key] == 2}
