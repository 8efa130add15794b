from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Column, Piece, Table, text
from satsuma.core.data.summaries import Box, Groups, Histogram, boxes, histogram
from satsuma.core.graph.result import Chooser, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.widgets.code import Code, core
from satsuma.widgets.columns import not_drawn
from satsuma.widgets.script import Script
from satsuma.widgets.splitting import SplitSettings, choose_split, join_parts, script_of_parts


class BoxSettings(SplitSettings):
    selection: tuple[Piece, ...] = Field(
        (), title="Selection", description="The selected boxes, whiskers and bars."
    )


class Boxes(NamedTuple):
    column: Column
    groups: Groups
    drawn: dict[str, Box] | Histogram
    """Boxes by group, or the counts of a categorical column."""


def run(settings: BoxSettings, data: Table) -> Result:
    chooser = Chooser()
    name, groups = choose_split(data, settings, chooser)
    column = data.column(name)
    summarise = histogram if column.is_categorical else boxes
    view = Boxes(column, groups, summarise(data, name, groups))
    selected = join_parts(data, settings.selection, name, groups, chooser)
    facts: Mapping[str, object] = (
        view.drawn.by_group()
        if isinstance(view.drawn, Histogram)
        else {group: box._asdict() for group, box in view.drawn.items()}
    )
    count = int(selected.sum())
    drawn = np.isfinite(column.as_floats(data[name]))
    return Result(
        caption=text.selected_of(count, len(data)) if count else name,
        summary={
            "column": name,
            "split_by": groups.column and groups.column.name,
            "groups": facts,
            "selected_rows": count,
        },
        outputs=selection_outputs(data, selected),
        messages=chooser.messages + not_drawn(len(data) - int(drawn.sum())),
        choices=chooser.choices,
        view=view,
    )


def script(lines: Script, settings: BoxSettings, data: Code) -> None:
    view: Boxes = lines.result.view
    split = data, view.column.name, core.groups_of(data, lines.chosen("split_by"))
    is_categorical = view.column.is_categorical
    lines.show(groups=core.histogram(*split).by_group() if is_categorical else core.boxes(*split))
    script_of_parts(lines, settings, data, view.groups)


WIDGET = Widget(
    id="box_plot",
    name="Box Plot",
    category="visualize",
    icon="chart-gantt",
    description="Compare groups by the median and spread of a column.",
    keywords="whisker quartile boxplot",
    priority=30,
    inputs=(Input("data", Table),),
    outputs=SELECTION_OUTPUTS,
    settings=BoxSettings,
    run=run,
    script=script,
)
