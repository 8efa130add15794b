from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.data.statistics import Profile
from satsuma.core.data.summaries import Groups, groups_of, profiles_as_table, profiles_of
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, core, length
from satsuma.widgets.columns import MOST_GROUPS
from satsuma.widgets.script import Script


class StatisticsSettings(Settings):
    color: Annotated[str | None, Form()] = Field(
        None, title="Colour", description="A categorical column. Unless chosen, the target."
    )


class Statistics(NamedTuple):
    rows: int
    groups: Groups
    profiles: list[Profile]


def run(settings: StatisticsSettings, data: Table) -> Result:
    chooser = Chooser()
    colours = [c.name for c in data.columns if 0 < len(c.values) <= MOST_GROUPS]
    usual = data.target.name if data.target and data.target.name in colours else ""
    groups = groups_of(data, chooser.choose("color", settings.color, colours, usual, "None"))
    profiles = profiles_of(data, groups)
    table = profiles_as_table(profiles)
    missing = sum(one.missing for one in profiles)
    return Result(
        caption=f"{text.counted(len(profiles), 'column')} · {missing:,} missing",
        summary={"rows": len(data), "columns": len(profiles), "missing": missing},
        outputs={"statistics": table},
        messages=chooser.messages,
        choices=chooser.choices,
        view=Statistics(len(data), groups, profiles),
    )


def script(lines: Script, settings: StatisticsSettings, data: Code) -> None:
    statistics = lines.outputs["statistics"] = lines.let("statistics", core.column_statistics(data))
    lines.show(rows=length(data), columns=length(statistics))


WIDGET = Widget(
    id="column_statistics",
    name="Column Statistics",
    category="data",
    icon="chart-box-outline",
    description="See every column at a glance: its histogram, its gaps and its spread.",
    keywords="describe summary feature missing mean info",
    priority=60,
    inputs=(Input("data", Table),),
    outputs=(Output("statistics", Table),),
    settings=StatisticsSettings,
    run=run,
    script=script,
)
