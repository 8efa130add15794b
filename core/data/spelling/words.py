"""Words: which mean that a value is missing, which are one word misspelt, and their order."""

import re

import numpy as np
import pyarrow.compute as pc

from satsuma.core import text
from satsuma.core.arrays import Mask
from satsuma.core.data.spelling.numbers import PLAIN
from satsuma.core.data.spelling.strings import (
    Strings,
    as_floats,
    in_plain_letters,
    matches,
    without,
)

_SHEET_ERRORS = r"#(?i:N/A|NV|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|WERT!)"
NO_WORD = rf"\?|NA|(?i:n/a|n\.a\.?)|nan|NaN|NaT|NULL|null|<NA>|\\N|[-–—]|--|{_SHEET_ERRORS}"
"""Missing among words."""
NO_NUMBER = rf"{NO_WORD}|(?i:na|nan|null|none|nil|missing|n\.?d\.?)|[-–—−.?*]+"
"""Missing among numbers or dates, where "none" cannot be an answer."""

_FORMULA = r"[=@\t\r]|[-+].*[^0-9.]"
_GUARDED = rf"'+(?:(?s:(?:{_FORMULA}).*)|{NO_WORD})"


def are_codes_like_na(others: list[str]) -> bool:
    """Whether NA among these words would be one of them, as North America is beside EU and AS."""
    short = [word for word in others if re.fullmatch("[A-Z]{2}|EMEA|APAC|LATAM", word)]
    return bool(short) and 2 * len(short) >= len(others) and "YES" not in others


def missing_words(distinct: Strings) -> Mask:
    """Which of a column's different words stand for a missing value."""
    missing = matches(distinct, NO_WORD)
    if missing.any():
        others = distinct.filter(~missing)[:500].to_pylist()
        if are_codes_like_na(others):
            missing = missing & ~matches(distinct, "NA")
        if "+" in others:
            missing = missing & ~matches(distinct, "-|--")
    return missing


def guarded(cells: Strings, are_names: bool = False) -> Strings:
    """With an apostrophe before text that a spreadsheet would run, or a reader take for missing."""
    distinct = cells[: 0 if are_names else None].drop_null().unique()
    misread = pc.is_in(cells, distinct.filter(missing_words(distinct)))
    is_risky = matches(cells, rf"(?s:(?:{_FORMULA}).*)|{_GUARDED}")
    return pc.if_else(pc.or_(misread, is_risky), without(cells, "(?s)^(.)", r"'\1"), cells)


def unguarded(cells: Strings) -> Strings:
    return pc.if_else(matches(cells, _GUARDED), pc.utf8_slice_codeunits(cells, 1), cells)


def likeness(words: Strings) -> Strings:
    """The same for words that differ only in case, spacing or a final full stop."""
    return without(without(in_plain_letters(words), r"(\pL)\.$", r"\1"), r"\s+", " ")


def in_order(words: Strings) -> list[str]:
    """Numbers by size, and words as a person would list them."""
    listed: list[str] = words.to_pylist()
    if matches(words, PLAIN).all():
        return [listed[place] for place in np.argsort(as_floats(words), kind="stable")]
    return sorted(listed, key=text.natural_order)
