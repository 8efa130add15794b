"""Refusing work that is too large, before it begins."""

from satsuma.core.errors import SatsumaError
from satsuma.core.libraries import library

MOST_CELLS = 500_000_000
_NOT_WORTH_ASKING = 32 * 2**20


def check_room(rows: int, columns: int, noun: str, cell_bytes: float = 24) -> None:
    """For a matrix. Unless told, it allows for two working copies."""
    what = f"{rows:,} rows by {columns:,} {noun}"
    if int(rows) * int(columns) > MOST_CELLS:
        raise SatsumaError(f"{what} are over the limit of {MOST_CELLS:,} cells.")
    check_memory(int(rows) * int(columns) * cell_bytes, what)


def check_memory(needed: float, what: str) -> None:
    if needed > _NOT_WORTH_ASKING and needed > (free := free_bytes()):
        raise SatsumaError(
            f"{what} would need about {needed / 2**30:.2f} GiB of memory,"
            f" and {free / 2**30:.2f} GiB is free. Use less data, or close other programs."
        )


def free_bytes() -> int:
    return int(library("psutil").virtual_memory().available)
