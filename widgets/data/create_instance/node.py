from typing import NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Column, SatsumaError, Table, text
from satsuma.core.data.statistics import extremes, typical
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.jobs import reused
from satsuma.core.settings import Settings
from satsuma.widgets.columns import gone_columns


class InstanceSettings(Settings):
    values: dict[str, float | str | None] = Field(
        {},
        title="Values",
        description="By feature; null is missing. Any other has its median or commonest value.",
    )


class Range(NamedTuple):
    column: Column
    typical: float
    lowest: float
    highest: float


class Instance(NamedTuple):
    ranges: list[Range]
    row: Table | None = None


@reused
def _ranges(data: Table) -> list[Range]:
    return [Range(f, typical(f, data[f.name]), *extremes(data[f.name])) for f in data.features]


def _cell(column: Column, value: float | str) -> float:
    if column.is_categorical:
        name = value if isinstance(value, str) else text.number(value, 15)
        return column.values.index(name) if name in column.values else np.nan
    if isinstance(value, str):
        from satsuma.core.data.converting import typed_value  # Arrow is slow to load

        return typed_value(column, value)
    return value


def run(settings: InstanceSettings, data: Table) -> Result:
    ranges, messages = _ranges(data), gone_columns(settings.values, data)
    cells = {column.name: column.blank(1) for column in data.columns}
    for column, usual, *_ in ranges:
        given = settings.values.get(column.name, "")
        try:
            value = np.nan if given is None else usual if given == "" else _cell(column, given)
        except SatsumaError as error:
            return Result.failure(error, Instance(ranges))
        if not np.isnan(value):
            cells[column.name][0] = value
        elif given:
            words = f"{text.quoted(column.name)} has no category {text.quoted(str(given))}"
            messages.append(Message(f"{words}, so it is missing."))
    row = Table.from_columns([(c, cells[c.name]) for c in data.columns]).with_history(data.history)
    shown = {f.name: f.show(cells[f.name][0]) for f in data.features}
    return Result(
        caption=", ".join(list(shown.values())[:4]) + ", …" * (len(shown) > 4) or "1 row",
        summary={"rows": 1, "values": shown},
        outputs={"data": row},
        messages=messages,
        view=Instance(ranges, row),
    )


WIDGET = Widget(
    id="create_instance",
    name="Create Instance",
    category="data",
    icon="tune-variant",
    description="Make one row with sliders, to see what a model says about it.",
    keywords="example what if query new",
    priority=40,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=InstanceSettings,
    run=run,
)
