"""One node's lines of an exported script. A widget's `script` function writes them."""

import builtins
import keyword
import re
import textwrap
import unicodedata
from collections.abc import Callable, Collection

import satsuma.core
from satsuma.core import text
from satsuma.core.graph.result import Result
from satsuma.core.showing import printable
from satsuma.widgets.code import WIDTH, Code, core, is_a_name, joined, length, lines_of

RESERVED = frozenset(
    [*dir(builtins), *keyword.kwlist, *satsuma.core.__all__, "Path", "run_widget", "here"]
)


def comment(words: str) -> list[str]:
    lines = printable(words.splitlines()).splitlines()
    return [f"# {part}" for line in lines for part in textwrap.wrap(line, WIDTH - 2)]


def identifier(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z0-9]+", plain)).lstrip("0123456789_")[:30].rstrip("_")


class Script:
    def __init__(
        self,
        title: str,
        own_name: str,
        result: Result,
        used: Collection[str],
        taken: set[str],
        locate: Callable[[str], Code],
    ) -> None:
        """`own_name` is what the user has called the node, if anything. `used` are outputs."""
        self.title, self.result, self.locate = title, result, locate
        self.statements: list[Code | str] = []
        """A string is a comment."""
        self.outputs: dict[str, Code] = {}
        self._used, self._taken = used, taken
        self._own_name, self._has_named = identifier(own_name), False

    def let(self, noun: str, value: Code) -> Code:
        """A variable. The node's first takes the node's own name, if it has one."""
        if is_a_name(value):
            return value
        name = self._free_name(self._own_name * (not self._has_named), identifier(noun))
        self.statements.append(joined(f"{name} = ", value))
        return Code(name)

    def unpack(self, pair: Code, *ports: str) -> list[Code]:
        """A variable for each of those outputs."""
        names = [self._free_name("", port) for port in ports]
        self.statements.append(joined(", ".join(names) + " = ", pair))
        self.outputs |= {port: Code(name) for port, name in zip(ports, names, strict=True)}
        return [Code(name) for name in names]

    def _free_name(self, first_choice: str, noun: str) -> str:
        self._has_named, noun = True, noun or "data"
        is_distinct = self._own_name not in ("", noun)
        wishes = [first_choice, noun, f"{self._own_name}_{noun}" * is_distinct]
        free = (wish for wish in wishes if wish and wish not in self._taken)
        self._taken.add(name := next(free, "") or text.unused_name(noun, self._taken, "{}_{}"))
        return name

    def uses(self, *ports: str) -> bool:
        return any(port in self._used for port in ports)

    def send(self, port: str, value: Code, noun: str = "") -> None:
        """It is written only if another node takes it."""
        if self.uses(port):
            self.outputs[port] = self.let(noun or port, value)

    def send_data(self, noun: str, table: Code, port: str = "data") -> Code:
        """With its size printed."""
        self.outputs[port] = table = self.let(noun, table)
        self.show(rows=length(table), features=length(table.features))
        return table

    def send_selection(self, table: Code, rows: Code) -> None:
        """`rows` is a mask."""
        if not self.result.summary["selected_rows"]:
            self.send("annotated", core.annotate(table))
            return
        self._has_named = True
        rows = self.let("is_selected", rows)
        self.send("selected", table.take(rows))
        self.send("annotated", core.annotate(table, rows))
        self.show(selected_rows=rows.sum())

    def show(self, *facts: Code, **more: object) -> None:
        self.statements.append(core.show(self.title, *facts, **more))

    def show_of(self, learner: str, *facts: Code, **more: object) -> None:
        self.statements.append(core.show(f"{self.title}: {learner}", *facts, **more))

    def suggest(self, call: Code) -> None:
        """For what writes a file, which a script should do only once its reader has said so."""
        self.statements.append(joined("# ", call))

    def chosen(self, setting: str) -> str:
        """What a setting that names a column or a class came to."""
        return self.result.choices[setting].current

    def lines(self) -> list[str]:
        return [line for one in self.statements for line in _lines(one)]


def _lines(statement: Code | str) -> list[str]:
    if isinstance(statement, str):
        return comment(statement)
    return [str(statement)] if str(statement).startswith("#") else lines_of(statement)
