"""Arrays of strings. Arrow's kernels release the GIL, and its patterns take linear time."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from satsuma.core.arrays import Floats, Mask

Strings = Any
"""An Arrow array of strings, null where a cell is empty."""


def strings(cells: Any) -> Strings:
    array = pa.array(cells, pa.large_string(), from_pandas=True)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def as_mask(flags: Any) -> Mask:
    return np.asarray(flags.fill_null(False).to_numpy(zero_copy_only=False))


def as_floats(digits: Strings, where: Mask | None = None) -> Floats:
    """Plain numbers, at those places. NaN elsewhere."""
    digits = digits if where is None else pc.if_else(where, digits, None)
    return np.array(digits.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False))


def matches(cells: Strings, pattern: str) -> Mask:
    """Which cells are all of the pattern."""
    return as_mask(pc.match_substring_regex(cells, f"^(?:{pattern})$"))


def parts(cells: Strings, pattern: str) -> dict[str, Strings]:
    """The pattern's named groups: null in a cell that does not match, "" in one that lacks it."""
    found = pc.extract_regex(cells, f"^(?:{pattern})$")
    return {field.name: group for field, group in zip(found.type, found.flatten(), strict=True)}


def without(cells: Strings, pattern: str, instead: str = "") -> Strings:
    return pc.replace_substring_regex(cells, pattern, instead)


def is_filled(cells: Strings) -> Mask:
    return as_mask(pc.not_equal(cells, ""))


def tidied(cells: Strings) -> Strings:
    """Without padding or invisible marks, and with one way to write each accent and space."""
    if not pc.all(pc.string_is_ascii(cells), min_count=0).as_py():
        encoded = cells.dictionary_encode()
        words = without(
            without(encoded.dictionary, r"[\x{200B}\x{FEFF}]"), r"[\x{A0}\x{202F}]", " "
        )
        cells = pc.utf8_normalize(words, "NFC").take(encoded.indices)
    cells = pc.utf8_trim_whitespace(cells)
    filled = is_filled(cells)
    return (
        cells if filled.sum() == len(cells) - cells.null_count else pc.if_else(filled, cells, None)
    )


def in_plain_letters(cells: Strings) -> Strings:
    """Lower case, with full-width and other variant forms as the usual ones."""
    if pc.all(pc.string_is_ascii(cells), min_count=0).as_py():
        return pc.ascii_lower(cells)
    # 10² is not 102, so such figures are first put out of reach.
    return pc.utf8_lower(pc.utf8_normalize(without(cells, r"(\p{No})", r"^\1"), "NFKC"))
