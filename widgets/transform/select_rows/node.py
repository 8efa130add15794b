from typing import NamedTuple

from pydantic import Field

from satsuma.core import SatsumaError, Table, text
from satsuma.core.data.conditions import Condition, matching_rows
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Settings


class SelectRowsSettings(Settings):
    conditions: tuple[Condition, ...] = Field(
        (), max_length=200, title="Conditions", description="With none, every row matches."
    )


class Matches(NamedTuple):
    data: Table
    matching: Table | None = None


def run(settings: SelectRowsSettings, data: Table) -> Result:
    try:
        rows, unfinished = matching_rows(data, settings.conditions)
    except SatsumaError as error:
        return Result.failure(error, Matches(data))
    matching, other = data.take(rows), data.take(~rows)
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
    settings=SelectRowsSettings,
    run=run,
)
