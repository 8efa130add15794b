"""Which columns a plot offers and starts on, and what is said of those that are missing."""

from collections.abc import Iterable

from satsuma.core import Column, Kind, SatsumaError, Table, text
from satsuma.core.graph.result import Level, Message

# More groups than this cannot be told apart, and more bars would each be under a pixel wide.
MOST_GROUPS = 100
MOST_BARS = 1_000


def plottable(table: Table, most_values: int | None = None) -> list[Column]:
    """Columns for an axis, the likeliest first. There must be some, and some rows."""
    if len(table) == 0:
        raise SatsumaError("The data have no rows.")
    columns = [
        column
        for column in table.columns
        if column.kind is not Kind.TEXT
        and len(column.values) <= (most_values or len(column.values))
    ]
    if not columns:
        limit = f" with up to {most_values:,} values" if most_values else ""
        raise SatsumaError(f"The data have no numeric or categorical column{limit} to plot.")
    return columns


def likeliest(table: Table, columns: Iterable[Column], count: int) -> list[str]:
    """The first features that have values, numbers before categories."""
    features = set(table.features)
    ranked = sorted(columns, key=lambda column: (column not in features, column.is_categorical))
    found: list[str] = []
    for column in ranked:
        if len(found) < count and table.known(column.name).any():
            found.append(column.name)
    return (found + [ranked[0].name] * count)[:count]


def names_of(columns: Iterable[Column]) -> list[str]:
    return [column.name for column in columns]


def not_drawn(count: int) -> list[Message]:
    rows = text.counted(count, "row is", "rows are")
    return [Message(f"{rows} not drawn, for lack of a value.", level=Level.INFO)] if count else []


def gone_columns(names: Iterable[str], table: Table) -> list[Message]:
    gone = text.listed([text.quoted(name) for name in names if name not in table])
    return [Message(f"The data have no {gone}. What is set for it is kept.")] if gone else []
