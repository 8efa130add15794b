"""Python source, built by writing the expression itself: `core.load_dataset("iris").take(rows)`.

A value only ever becomes a literal, so users' text cannot turn into code.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import NamedTuple

import satsuma.core
from satsuma.core.settings import Settings

WIDTH = 100
_INDENT = "    "
_PIECE_OF_A_TEXT = 72
_SHORT = 32


class _Name(str):
    """One that the script must import."""

    module = "satsuma.core"


class _Brackets(NamedTuple):
    opening: str
    items: list["Code"]
    closing: str
    comma: str = ","


class Code:
    __iter__ = None  # or `__getitem__` would make it endless

    def __init__(self, *pieces: str | _Brackets) -> None:
        self._pieces = pieces

    def __getattr__(self, name: str) -> "Code":
        if name.startswith("_"):
            raise AttributeError(name)
        return Code(*self._pieces, f".{name}")

    def __call__(self, *values: object, **named: object) -> "Code":
        items = [*map(literal, values), *(joined(f"{k}=", literal(v)) for k, v in named.items())]
        return Code(*self._pieces, _Brackets("(", items, ")"))

    def __getitem__(self, place: int | slice) -> "Code":
        return Code(*self._pieces, f"[:{place.stop}]" if isinstance(place, slice) else f"[{place}]")

    def __str__(self) -> str:
        return "".join(map(_flat, self._pieces))


class _Core:
    def __getattr__(self, name: str) -> Code:
        if name not in satsuma.core.__all__:
            raise AttributeError(f"satsuma.core does not export {name}")
        return Code(_Name(name))


core = _Core()
length = Code("len")


def imported(module: str, name: str) -> Code:
    made = _Name(name)
    made.module = module
    return Code(made)


def joined(*parts: str | Code) -> Code:
    """A string here is source, so it must never be a user's."""
    return Code(
        *(p for part in parts for p in (part._pieces if isinstance(part, Code) else [part]))
    )


def literal(value: object) -> Code:
    match value:
        case Code():
            return value
        case Settings():
            return made(value)
        case Enum():
            return literal(value.value)
        case str() if len(value) > WIDTH:
            starts = range(0, len(value), _PIECE_OF_A_TEXT)
            pieces = [literal(value[at : at + _PIECE_OF_A_TEXT]) for at in starts]
            return Code(_Brackets("(", pieces, ")", comma=""))
        case str():
            written = repr(value)
            return Code(written if '"' in written else f'"{written[1:-1]}"')
        case Mapping():
            items = [joined(literal(key), ": ", literal(item)) for key, item in value.items()]
            return Code(_Brackets("{", items, "}"))
        case list() | tuple():
            return Code(_Brackets("[", [*map(literal, value)], "]"))
        case None | bool() | int() | float() | range():
            return Code(repr(value))
    raise TypeError(f"a {type(value).__name__} cannot be written as Python")


def made(settings: Settings, *always: str) -> Code:
    """A call of its class in `satsuma.core`."""
    kind = next(
        one for one in type(settings).__mro__ if getattr(satsuma.core, one.__name__, None) is one
    )
    assert issubclass(kind, Settings)
    call: Code = getattr(core, kind.__name__)
    return call(**changed(settings, kind, *always))


def changed(settings: Settings, kind: type[Settings], *always: str) -> dict[str, object]:
    """Of that class' settings, those that are named and those that are not at their default."""
    return {
        name: getattr(settings, name)
        for name, field in kind.model_fields.items()
        if name in always or getattr(settings, name) != field.default
    }


def is_a_name(code: Code) -> bool:
    return len(code._pieces) == 1 and str(code).isidentifier()


def imports_of(codes: Iterable[Code]) -> list[str]:
    by_module: dict[str, set[str]] = {}
    for name in (name for code in codes for name in _names_in(code)):
        by_module.setdefault(name.module, set()).add(name)
    lines: list[str] = []
    for module, names in sorted(by_module.items()):
        start, items = f"from {module} import ", [Code(name) for name in sorted(names)]
        lines += [""] * bool(lines)
        whole = start + ", ".join(map(str, items))
        lines += (
            [whole] if len(whole) <= WIDTH else lines_of(Code(start, _Brackets("(", items, ")")))
        )
    return lines


def _names_in(code: Code) -> Iterator[_Name]:
    for piece in code._pieces:
        if isinstance(piece, _Name):
            yield piece
        elif isinstance(piece, _Brackets):
            yield from (name for item in piece.items for name in _names_in(item))


def _flat(piece: str | _Brackets) -> str:
    if isinstance(piece, str):
        return piece
    return piece.opening + f"{piece.comma} ".join(map(str, piece.items)) + piece.closing


def lines_of(code: Code, margin: str = "", end: str = "") -> list[str]:
    """Too long a line is opened at its longest brackets."""
    flat = [*map(_flat, code._pieces)]
    places = [at for at, one in enumerate(code._pieces) if isinstance(one, _Brackets) and one.items]
    if len(whole := margin + "".join(flat) + end) <= WIDTH or not places:
        return [whole]
    at = max(places, key=lambda place: len(flat[place]))
    brackets = code._pieces[at]
    assert isinstance(brackets, _Brackets)
    return [
        margin + "".join(flat[:at]) + brackets.opening,
        *_lines_inside(brackets, margin + _INDENT),
        margin + brackets.closing + "".join(flat[at + 1 :]) + end,
    ]


def _lines_inside(brackets: _Brackets, margin: str) -> list[str]:
    """Short items share lines, and others get their own."""
    items = [str(item) + brackets.comma for item in brackets.items]
    is_a_list = max(map(len, items)) <= _SHORT and not any("=" in item for item in items)
    if not is_a_list and len(margin + " ".join(items)) > WIDTH:
        return [line for item in brackets.items for line in lines_of(item, margin, brackets.comma)]
    lines = [margin + items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) < WIDTH:
            lines[-1] += f" {item}"
        else:
            lines.append(margin + item)
    return lines
