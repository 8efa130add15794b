from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.data.statistics import Profile, profile
from satsuma.core.data.summaries import Groups, groups_of
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.jobs import current_job, in_threads
from satsuma.core.settings import Form, Settings
from satsuma.widgets.columns import MOST_GROUPS

_FACTS = ("missing", "different", "mean", "deviation", "lowest", "median", "highest")


class StatisticsSettings(Settings):
    color: Annotated[str | None, Form()] = Field(
        None, title="Colour", description="A categorical column. Unless chosen, the target."
    )


class Statistics(NamedTuple):
    rows: int
    groups: Groups
    profiles: list[Profile]


def run(settings: StatisticsSettings, data: Table) -> Result:
    chooser, job = Chooser(), current_job()
    colours = [c.name for c in data.columns if 0 < len(c.values) <= MOST_GROUPS]
    usual = data.target.name if data.target and data.target.name in colours else ""
    groups = groups_of(data, chooser.choose("color", settings.color, colours, usual, "None"))

    def profile_of(column: Column) -> Profile:
        job.check()
        return profile(column, data[column.name], groups.of_row, len(groups.names))

    profiles = in_threads(profile_of, data.columns)
    names = np.array([column.name for column in data.columns], object)
    table = Table.from_columns(
        [(Column("column", Kind.TEXT, Role.META), names)]
        + [
            (Column(fact), np.array([getattr(one, fact) for one in profiles], float))
            for fact in _FACTS
        ]
    )
    missing = sum(one.missing for one in profiles)
    return Result(
        caption=f"{text.counted(len(names), 'column')} · {missing:,} missing",
        summary={"rows": len(data), "columns": len(names), "missing": missing},
        outputs={"statistics": table},
        messages=chooser.messages,
        choices=chooser.choices,
        view=Statistics(len(data), groups, profiles),
    )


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
)
