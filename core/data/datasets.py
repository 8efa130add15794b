"""The data sets that come with Satsuma."""

import csv
import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array
from satsuma.core.data.column import MISSING_CODE, Column, Kind, Role
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError

_FOLDER = Path(__file__).parent / "bundled"


@dataclass(frozen=True)
class Dataset:
    title: str
    rows: int
    description: str
    source: str
    licence: str
    target: str
    categories: dict[str, list[str]]
    """The values of each categorical column, in order. Every other column is numeric."""


@functools.cache
def catalogue() -> dict[str, Dataset]:
    entries = tomllib.loads((_FOLDER / "catalogue.toml").read_text("utf-8"))
    return {name: Dataset(**entry) for name, entry in entries.items()}


@functools.cache
def load_dataset(name: str) -> Table:
    if name not in catalogue():
        choices = text.listed(list(catalogue()), most=len(catalogue()), last="or")
        raise SatsumaError(f"There is no data set called “{name}”. Choose {choices}.")
    lines = (_FOLDER / f"{name}.csv").read_text("utf-8").splitlines()
    columns = zip(*csv.reader(lines), strict=True)
    return Table.from_columns([_column(catalogue()[name], head, cells) for head, *cells in columns])


def _column(dataset: Dataset, name: str, cells: list[str]) -> tuple[Column, Array]:
    role = Role.TARGET if name == dataset.target else Role.FEATURE
    if name not in dataset.categories:
        return Column(name, role=role), np.array([float(cell or "nan") for cell in cells])
    values = tuple(dataset.categories[name])
    codes = [values.index(cell) if cell else MISSING_CODE for cell in cells]
    return Column(name, Kind.CATEGORICAL, role, values), np.array(codes)
