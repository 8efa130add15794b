"""Orange's saved settings as plain JSON values. Nothing that they name is imported or called.

An object becomes {"class", "args", "items", "state"}, and a mapping whose keys are not all text a
list of pairs.
"""

import ast
import base64
import json
import math
import pickletools
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from satsuma.core import SatsumaError

MOST_VALUES = 1_000_000
DEEPEST = 40
_CHARACTERS_A_VALUE = 16

_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}
_TUPLES = {"EMPTY_TUPLE": 0, "TUPLE1": 1, "TUPLE2": 2, "TUPLE3": 3}
_LITERALS = ("INT", "LONG", "FLOAT", "STRING", "UNICODE", "BYTE")


class TooMuchError(SatsumaError):
    """Past a limit. It refuses the file, where other faults lose only one node's settings."""


@dataclass(eq=False)
class _Mapping:
    items: list[Any] = field(default_factory=list)
    """Keys and values in turn, so that no key is hashed before its size is known."""


@dataclass(eq=False)
class _Object:
    name: Any
    args: Any = ()
    items: list[Any] = field(default_factory=list)
    state: Any = None


class SettingsReader:
    """One for a file, whose nodes share the limit."""

    def __init__(self) -> None:
        self._left = MOST_VALUES

    def read(self, form: str, written: str) -> Any:
        if form == "pickle":
            return self._plain(self._walk(base64.b64decode(written)), 0)
        self._spend(len(written) // 4)
        try:
            value = json.loads(written) if form == "json" else ast.literal_eval(written.strip())
        except (RecursionError, MemoryError) as error:
            raise TooMuchError("Its settings are nested too deeply.") from error
        return self._plain(value, 0)

    def _spend(self, values: int) -> None:
        self._left -= values
        if self._left < 0:
            raise TooMuchError(f"Its settings hold more than {MOST_VALUES:,} values.")

    def _walk(self, content: bytes) -> Any:
        """Follow the instructions that build data, and only record those that would call."""
        stack: list[Any] = []
        marks: list[int] = []
        memo: dict[int, Any] = {}

        def take(count: int | None = None) -> list[Any]:
            start = marks.pop() if count is None else len(stack) - count
            taken, stack[start:] = stack[start:], []
            return taken

        def put_into_top(values: list[Any]) -> None:
            (stack[-1] if isinstance(stack[-1], list) else stack[-1].items).extend(values)

        operations: Iterable[tuple[pickletools.OpcodeInfo, Any, Any]] = pickletools.genops(content)
        for operation, argument, _ in operations:
            self._spend(1)
            match name := operation.name:
                case "MARK":
                    marks.append(len(stack))
                case "MEMOIZE" | "PUT" | "BINPUT" | "LONG_BINPUT":
                    memo[len(memo) if argument is None else argument % 2**32] = stack[-1]
                case "GET" | "BINGET" | "LONG_BINGET":
                    stack.append(memo[argument])
                case "EMPTY_LIST" | "EMPTY_SET":
                    stack.append([])
                case "TUPLE" | "LIST" | "FROZENSET":
                    stack.append(take())
                case "EMPTY_DICT" | "DICT":
                    stack.append(_Mapping(take() if name == "DICT" else []))
                case "APPEND" | "SETITEM":
                    put_into_top(take(1 if name == "APPEND" else 2))
                case "APPENDS" | "SETITEMS" | "ADDITEMS":
                    put_into_top(take())
                case "GLOBAL":
                    stack.append(argument.rpartition(" ")[2])
                case "STACK_GLOBAL":
                    stack.append(take(2)[1])
                case "REDUCE" | "NEWOBJ" | "NEWOBJ_EX":
                    stack.append(_Object(*take(3 if name == "NEWOBJ_EX" else 2)[:2]))
                case "BUILD":
                    (state,) = take(1)
                    stack[-1].state = state
                case "PROTO" | "FRAME" | "STOP":
                    pass
                case _ if name in _CONSTANTS:
                    stack.append(_CONSTANTS[name])
                case _ if name in _TUPLES:
                    stack.append(take(_TUPLES[name]))
                case _ if any(kind in name for kind in _LITERALS):
                    stack.append(argument)
                case _:
                    raise ValueError(f"the instruction {name}")
        return stack.pop()

    def _plain(self, value: Any, depth: int) -> Any:
        """A part used twice is paid for twice, so a small file cannot unfold into a huge one."""
        if depth > DEEPEST:
            raise TooMuchError("Its settings are nested too deeply.")
        self._spend(1)
        match value:
            case str() | bytes() | bytearray():
                self._spend(len(value) // _CHARACTERS_A_VALUE)
                words = value if isinstance(value, str) else value.decode("latin-1")
                return words.encode(errors="replace").decode()
            case int() | float():
                return value if abs(value) < 2**63 and math.isfinite(value) else None
            case list() | tuple() | set():
                return [self._plain(item, depth + 1) for item in value]
            case dict():
                return self._mapping(value.items(), depth)
            case _Mapping(items):
                return self._mapping(zip(items[::2], items[1::2], strict=True), depth)
            case _Object("set" | "frozenset", [members]):
                return self._plain(members, depth + 1)
            case _Object(name, args, items, state):
                parts = {"class": name, "args": args, "items": items, "state": state}
                return self._mapping(parts.items(), depth)
        return None

    def _mapping(self, pairs: Iterable[tuple[Any, Any]], depth: int) -> Any:
        plain = [[self._plain(part, depth + 1) for part in pair] for pair in pairs]
        return dict(plain) if all(isinstance(key, str) for key, _ in plain) else plain
