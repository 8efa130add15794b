"""What a notice is, and how it points at the links at fault."""

from collections.abc import Callable
from typing import NamedTuple

from satsuma.core.data.table import Table
from satsuma.core.learn.base import Model


class Notice(NamedTuple):
    kind: str
    sentence: str
    blames: Callable[[object], bool]
    """Whether something that flows towards the node has a part in it."""


def blaming_rows(is_at_fault: Callable[[Table], object]) -> Callable[[object], bool]:
    """Such tables, and the models that were trained on one."""

    def blames(value: object) -> bool:
        table = value.data if isinstance(value, Model) else value
        return isinstance(table, Table) and bool(is_at_fault(table))

    return blames
