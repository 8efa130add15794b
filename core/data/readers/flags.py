"""Orange's ways of stating kinds and roles in a header: `cD#name`, or two more rows."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.readers.sheet import Heading

_KINDS = {
    **dict.fromkeys(("c", "continuous", "numeric"), Kind.NUMERIC),
    **dict.fromkeys(("d", "discrete", "categorical"), Kind.CATEGORICAL),
    **dict.fromkeys(("t", "time"), Kind.TIME),
    **dict.fromkeys(("s", "string", "text"), Kind.TEXT),
}
_ROLES = {
    **dict.fromkeys(("c", "class"), Role.TARGET),
    **dict.fromkeys(("m", "meta", "i", "ignore", "w", "weight"), Role.META),
}
_KIND_WORDS = {
    Kind.NUMERIC: "continuous",
    Kind.CATEGORICAL: "discrete",
    Kind.TIME: "time",
    Kind.TEXT: "string",
}
_ROLE_WORDS = {Role.FEATURE: "", Role.TARGET: "class", Role.META: "meta"}
_ORDERED = "ordered=1"
_FLAGGED = re.compile(r"(?=[^#])([cmiw]?)([CDTS]?)([cmiw]?)#(\S.*)", re.DOTALL)


def from_name(name: str) -> Heading:
    if not (flagged := _FLAGGED.fullmatch(name)):
        return Heading(name)
    role = _ROLES.get(flagged[1] or flagged[3], Role.FEATURE)
    return Heading(flagged[4], _KINDS.get(flagged[2].lower()), role)


def in_name(column: Column) -> str:
    return f"{_ROLE_WORDS[column.role][:1]}{_KIND_WORDS[column.kind][0].upper()}#{column.name}"


def _words(cell: str) -> list[str]:
    return [re.sub(r"\\([ \\])", r"\1", word) for word in re.findall(r"(?:\\[ \\]|[^ ])+", cell)]


def from_rows(rows: Sequence[Sequence[str]], is_expected: bool) -> list[Heading] | None:
    """The headings, if these three rows are names, kinds and flags."""
    if len(rows) < 3:
        return None
    names, kinds, flags = rows
    are_kinds = all(kind in _KINDS or not kind or " " in kind for kind in kinds)
    are_flags = all(word in _ROLES or "=" in word for cell in flags for word in _words(cell))
    if not (are_kinds and are_flags and (any(kinds) or any(flags))):
        return None
    # Single letters may be data, unless the file's name or a whole word says otherwise.
    has_word = any(
        len(cell) > 1 and (cell in _KINDS or cell in _ROLES) for cell in (*kinds, *flags)
    )
    is_sparse = not all(flags) and all(kinds) and any(kind in _KINDS for kind in kinds)
    if not (is_expected or (has_word and any(kind in _KINDS for kind in kinds)) or is_sparse):
        return None
    return [_heading(*cells) for cells in zip_longest(names, kinds, flags, fillvalue="")]


def _heading(name: str, kind: str, flags: str) -> Heading:
    words = _words(flags)
    role = next((_ROLES[word] for word in words if word in _ROLES), Role.FEATURE)
    if " " in kind:
        values = tuple(dict.fromkeys(_words(kind)))
        return Heading(name, Kind.CATEGORICAL, role, values, _ORDERED in words)
    return Heading(name, _KINDS.get(kind), role, ordered=_ORDERED in words)


def in_rows(column: Column) -> tuple[str, str, str]:
    listed = " ".join(re.sub(r"([ \\])", r"\\\1", value) for value in column.values)
    flags = f"{_ROLE_WORDS[column.role]} {_ORDERED * column.ordered}".strip()
    return column.name, listed if len(column.values) > 1 else _KIND_WORDS[column.kind], flags
