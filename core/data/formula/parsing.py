"""From what people type to Python's syntax tree."""

import ast
import keyword
import re
from collections.abc import Sequence

from satsuma.core import text
from satsuma.core.errors import SatsumaError

LONGEST = 2_000
DEEPEST = 100
_TOKEN = re.compile(
    r"""`(?P<column>(?:``|[^`])*)`|(?P<words>"[^"]*"|'[^']*'|“[^”]*”)"""
    r"|(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|(?P<name>[^\W\d]\w*)(?P<call>\s*\()?"
    r"|\*\*|//|[<>=!]=|<>|\S"
)
_SIGNS = {"^": "**", "=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "−": "-"}
_JOINERS = ("and", "or", "not", "in")


def as_written(name: str) -> str:
    """How a formula names a column."""
    is_plain = re.fullmatch(r"[^\W\d]\w*", name) and not keyword.iskeyword(name.lower())
    return name if is_plain else f"`{name.replace('`', '``')}`"


def parse(formula: str) -> tuple[ast.expr, Sequence[str]]:
    """The tree, and the names in it. There they are _0, _1 and so on, so any name will do."""
    if len(formula) > LONGEST:
        raise SatsumaError(f"A formula may have at most {LONGEST:,} letters.")
    names: list[str] = []

    def translated(token: re.Match[str]) -> str:
        if token["words"]:
            return repr(token["words"][1:-1])
        if token["number"]:
            return repr(min(float(token["number"]), 1e308))
        name, call = token["name"] or token["column"], token["call"] or ""
        if name is None:
            if token[0] in "#\\\"'`":
                raise SatsumaError(f"The formula has a stray {token[0]}.")
            return _SIGNS.get(token[0], token[0])
        if token["name"] and (
            name.lower() in _JOINERS or name == "else" or (name == "if" and not call)
        ):
            return name.lower() + call
        names.append(name if token["name"] else name.replace("``", "`"))
        return f"_{len(names) - 1}{call}"

    code = " ".join(map(translated, _TOKEN.finditer(formula.strip().removeprefix("="))))
    try:
        tree = ast.parse(" ".join(code.split("\n")), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        hint = "Check its brackets, and put a name with spaces in `backticks`"
        raise SatsumaError(f"{text.quoted(formula)} is not a whole formula. {hint}.") from error
    level: list[ast.AST] = [tree]
    for _ in range(DEEPEST):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise SatsumaError(f"A formula may be nested at most {DEEPEST} deep.")
    return tree, names
