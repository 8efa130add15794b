"""Kinds, roles and categories, as they are stored beside the cells in xlsx and Parquet."""

from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from satsuma.core.data.column import Column
from satsuma.core.data.readers.sheet import Heading

KEY = "Satsuma columns"
"""The name of a hidden sheet, and a key of Parquet's metadata."""

EMPTY_ROW = "#N/A (empty row)"
"""Stands in the first cell of a sheet's row that has no values, which would else be skipped."""

_COLUMNS = TypeAdapter(list[Column])


def dump_schema(columns: Sequence[Column]) -> str:
    return _COLUMNS.dump_json(list(columns), ensure_ascii=True).decode()


def stored_headings(schema: str | bytes) -> dict[str, Heading]:
    """By name, so that a column which was added or renamed elsewhere is read like any other."""
    try:
        return {column.name: Heading.of(column) for column in _COLUMNS.validate_json(schema)}
    except ValidationError:
        return {}
