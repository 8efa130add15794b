"""Saving a table, in the format that its file name says."""

import os
from pathlib import Path

from satsuma.core import text
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.files import saving

FORMATS = {".xlsx": "Excel workbook", ".csv": "CSV", ".parquet": "Parquet", ".tab": "Orange"}


def write_table(table: Table, path: str | os.PathLike[str], mark_columns: bool = True) -> None:
    """An old file stays whole unless the new one is.

    `mark_columns` lets a CSV's names carry the kinds and roles that a reader would not guess.
    """
    # Imported here, as Arrow is slow to load.
    from satsuma.core.data.writers import delimited, typed

    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in FORMATS:
        endings = text.listed(list(FORMATS), last="or")
        raise SatsumaError(f"Cannot save {text.quoted(path.name)}. Its name must end in {endings}.")
    with saving(path) as file:
        if suffix == ".csv":
            delimited.write_csv(table, file, mark_columns)
        else:
            writers = {".tab": delimited.write_tab, ".xlsx": typed.write_xlsx}
            writers.get(suffix, typed.write_parquet)(table, file)
