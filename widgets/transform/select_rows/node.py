from typing import NamedTuple

from satsuma.core import RowFilter, SatsumaError, Table, text
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, length, made
from satsuma.widgets.script import Script


class Matches(NamedTuple):
    data: Table
    matching: Table | None = None


def run(settings: RowFilter, data: Table) -> Result:
    try:
        matching, other = settings.split(data)
    except SatsumaError as error:
        return Result.failure(error, Matches(data))
    unfinished = sum(not one.is_finished(data.column(one.column)) for one in settings.conditions)
    some = text.counted(
        unfinished, "condition has no value yet, and is", "conditions have no value yet, and are"
    )
    return Result(
        caption=f"{len(matching):,} of {text.counted(len(data), 'row')}",
        summary={"matching_rows": len(matching), "other_rows": len(other)},
        outputs={"matching": matching, "other": other},
        messages=[Message(f"{some} left out.", Level.INFO)] if unfinished else [],
        view=Matches(data, matching),
    )


def script(lines: Script, settings: RowFilter, data: Code) -> None:
    matching, other = lines.unpack(made(settings).split(data), "matching", "other")
    lines.show(matching_rows=length(matching), other_rows=length(other))


WIDGET = Widget(
    id="select_rows",
    name="Select Rows",
    category="transform",
    icon="filter-outline",
    description="Keep the rows that meet some conditions.",
    keywords="filter where query subset",
    priority=20,
    inputs=(Input("data", Table),),
    outputs=(Output("matching", Table), Output("other", Table, held_out_from="matching")),
    settings=RowFilter,
    run=run,
    script=script,
)
