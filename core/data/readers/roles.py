"""Which columns only name the rows, and which one is likely the target."""

import re
from collections.abc import Sequence

import numpy as np

from satsuma.core.arrays import Array
from satsuma.core.data.column import Column, Kind, Role

_ID = re.compile(r"(?i:(.*[\W_])?(id|uuid|rowid)|id[\W_].*|__index_level_\d+__)|.*[a-z](Id|ID)")
_COUNTER = re.compile(r"(?i)|#|n[or°]\.?|index|row ?(names?|number)?|unnamed: \d+|serial( no\.?)?")
_TARGET_NAMES = (
    r"target|class|label|outcome|(target|class)[\W_].*|.*[\W_](target|label)",
    r"y|species|survived|diagnosis|result|response|play|churn|variety",
)
_MOST_CLASSES = 30
_MOST_NUMBERED_CLASSES = 10


def names_rows(name: str, column: Column, cells: Array, has_names: bool) -> bool:
    """Whether the column is an ID or a row count. `name` is as in the file, so it may be empty."""
    if _ID.fullmatch(name):
        return True
    if not _COUNTER.fullmatch(name) or len(cells) < 2 or column.kind is Kind.TIME:
        return False
    if column.is_categorical:
        return has_names and len(column.values) == len(cells)
    if not has_names:
        return len(cells) >= 20 and cells[0] in (0, 1) and bool((np.diff(cells) == 1).all())
    return _are_whole(cells) and len(np.unique(cells)) == len(cells)


def _are_whole(cells: Array) -> bool:
    return bool(np.array_equal(cells, np.floor(cells), equal_nan=True))


def likely_target(columns: Sequence[tuple[Column, Array]]) -> str:
    """By its name, or else the last column that could be one. "" if none could."""
    features = [pair for pair in columns if pair[0].role is Role.FEATURE]
    if len(features) < 2:
        return ""
    named = [
        (column, cells)
        for pattern in _TARGET_NAMES
        for column, cells in reversed(features)
        if re.fullmatch(pattern, column.name, re.IGNORECASE)
    ]
    for place, (column, cells) in enumerate([*named, *reversed(features)]):
        known = column.known(cells)
        is_usable = column.kind is not Kind.TIME and 2 * known.sum() > len(cells)
        is_usable &= place < len(named) or len(column.values) <= _MOST_CLASSES
        if is_usable and cells[known].min() < cells[known].max():
            return column.name
    return ""


def numbered_classes(name: str, cells: Array, is_proposed: bool) -> list[float]:
    """The values of a numeric target, if they are so few that they likely stand for classes."""
    if len(np.unique(cells[:200])) > _MOST_NUMBERED_CLASSES + 1 or not _are_whole(cells):
        return []
    values = np.unique(cells[np.isfinite(cells)])
    is_guess = is_proposed and not re.fullmatch("|".join(_TARGET_NAMES), name, re.IGNORECASE)
    most = min(3, len(cells) // 10) if is_guess else min(_MOST_NUMBERED_CLASSES, len(cells) // 2)
    is_few = len(values) <= most or (not is_guess and set(values) <= {0, 1})
    # 0, 1, 2 or -1, 1 or 2, 4 are labels. 10, 20, 50 are more likely amounts.
    return values.tolist() if is_few and np.abs(values).max(initial=0) <= 10 else []
