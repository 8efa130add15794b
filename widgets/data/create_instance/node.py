from typing import NamedTuple

from satsuma.core import NewRow, SatsumaError, Table, text
from satsuma.core.data.instance import Range, ranges_of
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.columns import gone_columns
from satsuma.widgets.script import Script


class Instance(NamedTuple):
    ranges: list[Range]
    row: Table | None = None


def run(settings: NewRow, data: Table) -> Result:
    ranges, messages = ranges_of(data), gone_columns(settings.values, data)
    try:
        row = settings.like(data)
    except SatsumaError as error:
        return Result.failure(error, Instance(ranges))
    for name in (feature.name for feature in data.features):
        if (given := settings.values.get(name)) and not row.known(name)[0]:
            words = f"{text.quoted(name)} has no category {text.quoted(str(given))}"
            messages.append(Message(f"{words}, so it is missing."))
    shown = {f.name: f.show(row.cell(f.name, 0)) for f in data.features}
    return Result(
        caption=" · ".join(list(shown.values())[:8]) or "1 row",
        summary={"rows": len(row), "values": shown},
        outputs={"data": row},
        messages=messages,
        view=Instance(ranges, row),
    )


def script(lines: Script, settings: NewRow, data: Code) -> None:
    lines.send_data("row", made(settings).like(data))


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
    settings=NewRow,
    run=run,
    script=script,
)
