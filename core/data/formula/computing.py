"""Working a formula out for every row."""

import ast
import difflib
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array
from satsuma.core.data.column import DAY, MISSING_CODE, Column, Kind, Role
from satsuma.core.data.formula.functions import FUNCTIONS, choose, on_words
from satsuma.core.data.formula.parsing import as_written, parse
from satsuma.core.data.formula.values import Value, alike
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import current_job

_MOST_CATEGORIES = 100
_ARITHMETIC: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("^", operator.pow),
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_CONSTANTS = {
    "pi": Value("number", np.array([np.pi])),
    "missing": Value("number", np.array([np.nan])),
    "true": Value("truth", np.ones(1)),
    "false": Value("truth", np.zeros(1)),
}


def compute(table: Table, formula: str, name: str) -> tuple[Column, Array]:
    """A new feature, or a meta if it is free text. What has no finite value is missing."""
    tree, names = parse(formula)
    with np.errstate(all="ignore"):
        sort, cells = _Walk(table, names).value(tree)
    cells = np.broadcast_to(cells, len(table))
    if sort == "truth":
        return Column(name, Kind.CATEGORICAL, values=("no", "yes")), np.nan_to_num(
            cells, nan=MISSING_CODE
        )
    if sort != "words":
        column = Column(name, Kind.TIME if sort == "time" else Kind.NUMERIC)
        return column, np.where(np.isfinite(cells), cells, np.nan)
    if len(set(cells)) > _MOST_CATEGORIES:
        return Column(name, Kind.TEXT, Role.META), cells.copy()
    from satsuma.core.data.converting import convert  # Arrow is slow to load

    return convert(Column(name, Kind.TEXT), cells, Kind.CATEGORICAL)


class _Walk:
    def __init__(self, table: Table, names: Sequence[str]) -> None:
        self._table, self._names = table, names

    def value(self, node: ast.expr) -> Value:
        current_job().check()
        match node:
            case ast.Constant(value=str(words)):
                return Value("words", np.array([words], object))
            case ast.Constant(value=float(number)):
                return Value("number", np.array([number]))
            case ast.Name(id=place):
                return self._named(self._names[int(place[1:])])
            case ast.UnaryOp(op=ast.Not()):
                return Value("truth", 1 - self.value(node.operand).need("“not”", "truth"))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                sign = -1 if isinstance(node.op, ast.USub) else 1
                return Value("number", sign * self.value(node.operand).numbers("A sign"))
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return _calculate(
                    *_ARITHMETIC[type(node.op)], self.value(node.left), self.value(node.right)
                )
            case ast.BoolOp():
                return _join(
                    [self.value(part) for part in node.values], isinstance(node.op, ast.Or)
                )
            case ast.Compare():
                triples = zip(
                    [node.left, *node.comparators], node.ops, node.comparators, strict=False
                )
                return _join([self._compare(*triple) for triple in triples], is_or=False)
            case ast.IfExp():
                return choose(*map(self.value, (node.test, node.body, node.orelse)))
            case ast.Call(func=ast.Name(id=place), keywords=[]):
                return self._call(self._names[int(place[1:])], node.args)
        raise SatsumaError(
            "A formula has only columns, numbers, quoted text, operators and the listed functions."
        )

    def _named(self, name: str) -> Value:
        """By its exact name, or else in any case and with _ for a space."""
        names = [column.name for column in self._table.columns]
        loose = [one for one in names if _loosely(one) == _loosely(name)]
        if name in self._table or len(loose) == 1:
            found = name if name in self._table else loose[0]
            return Value.of(self._table.column(found), self._table[found])
        if name.lower() in _CONSTANTS:
            return _CONSTANTS[name.lower()]
        close = difflib.get_close_matches(name, names[:2_000], 1)
        hint = f"Did you mean {as_written(close[0])}? Text" if close else "Text"
        raise SatsumaError(f"There is no column {text.quoted(name)}. {hint} goes in quotes.")

    def _call(self, name: str, arguments: Sequence[ast.expr]) -> Value:
        if (function := FUNCTIONS.get(name.lower())) is None:
            raise SatsumaError(f"There is no function {text.quoted(name)}.")
        if len(arguments) not in function.arguments:
            raise SatsumaError(f"Write it as {function.usage}.")
        return function.call(*map(self.value, arguments))

    def _compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Value:
        if isinstance(sign, ast.In | ast.NotIn):
            options = (
                right.elts if isinstance(right, ast.Tuple | ast.List) and right.elts else [right]
            )
            value = self.value(left)
            found = _join([_compared(operator.eq, value, self.value(one)) for one in options], True)
            return found if isinstance(sign, ast.In) else Value("truth", 1 - found.cells)
        return _compared(_COMPARISONS[type(sign)], self.value(left), self.value(right))


def _loosely(name: str) -> str:
    return name.casefold().replace(" ", "_")


def _compared(compare: Callable[[Any, Any], Any], first: Value, second: Value) -> Value:
    first, second = alike(first, second)
    if first.sort == "words":
        return Value("truth", on_words(compare, first, second).astype(float))
    return Value.truth(compare(first.cells, second.cells), first, second)


def _join(parts: Sequence[Value], is_or: bool) -> Value:
    """One part that settles the matter does so even where another is missing."""

    def both(first: Array, second: Array) -> Array:
        return np.where((first == is_or) | (second == is_or), float(is_or), first * 0 + second)

    word = "“or”" if is_or else "“and”"
    return Value("truth", reduce(both, (part.need(word, "truth") for part in parts)))


def _calculate(sign: str, work: Callable[[Any, Any], Any], first: Value, second: Value) -> Value:
    """Dates count in days."""
    user = f"“{sign}”"
    if first.sort == "time" and sign == "-" and second.sort in ("time", "words"):
        return Value("number", (first.cells - alike(first, second)[1].cells) / DAY)
    if first.sort == "time" and sign in "+-":
        return Value("time", work(first.cells, second.numbers(user) * DAY))
    if sign == "+" and first.sort == second.sort == "words":
        return Value("words", on_words(work, first, second))
    numbers = first.numbers(user), second.numbers(user)
    is_missing = first.missing | second.missing  # or a missing value to the power 0 would be 1
    return Value("number", np.where(is_missing, np.nan, work(*numbers)))
