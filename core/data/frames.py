"""Between pandas frames and our columns."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from satsuma.core.arrays import Array
from satsuma.core.data.column import MISSING_CODE, Column, Kind, Role, as_moments
from satsuma.core.errors import SatsumaError

_EPOCH = pd.Timestamp(0, unit="s", tz="UTC")


def columns_of(
    frame: pd.DataFrame, target: str | None, metas: Sequence[str]
) -> list[tuple[Column, Array]]:
    roles = dict.fromkeys(map(str, metas), Role.META)
    if target is not None:
        roles[str(target)] = Role.TARGET
    names = {str(name) for name in frame.columns}
    for name in roles.keys() - names:
        raise SatsumaError(f"The frame has no column called “{name}”.")
    return [
        _convert(str(name), series.infer_objects(), roles.get(str(name), Role.FEATURE))
        for name, series in frame.items()
    ]


def _convert(name: str, series: "pd.Series[Any]", role: Role) -> tuple[Column, Array]:
    if types.is_datetime64_any_dtype(series):
        seconds = (pd.to_datetime(series, utc=True) - _EPOCH).dt.total_seconds()
        return Column(name, Kind.TIME, role), seconds.to_numpy(np.float64, copy=True)
    declared = isinstance(series.dtype, pd.CategoricalDtype)
    numbers = ("integer", "floating", "mixed-integer-float", "decimal")
    if not declared and types.infer_dtype(series) in numbers:
        return Column(name, role=role), series.to_numpy(np.float64, copy=True, na_value=np.nan)
    if role is Role.META and not declared and not types.is_bool_dtype(series):
        cells = series.astype("string").to_numpy(object, copy=True, na_value=None)  # type: ignore[call-overload]
        return Column(name, Kind.TEXT, role), cells
    categorical = series.astype("category").cat
    labels = [_label(category) for category in categorical.categories]
    places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    codes = np.array([*(places[label] for label in labels), MISSING_CODE])
    column = Column(name, Kind.CATEGORICAL, role, tuple(places), bool(categorical.ordered))
    return column, codes[categorical.codes.to_numpy()]


def _label(category: object) -> str:
    # pandas turns whole numbers into floats when one is missing; 1.0 is still the category 1.
    whole = isinstance(category, float) and category.is_integer()
    return str(category).removesuffix(".0") if whole else str(category)


def frame_of(columns: Sequence[tuple[Column, Array]]) -> pd.DataFrame:
    return pd.DataFrame({column.name: _series(column, cells) for column, cells in columns})


def _series(column: Column, cells: Array) -> Any:
    if column.is_categorical:
        return pd.Categorical.from_codes(cells, pd.Index(column.values), ordered=column.ordered)
    if column.kind is Kind.TIME:
        return as_moments(cells)
    return cells
