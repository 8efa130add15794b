from typing import NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Column, Table, text
from satsuma.core.arrays import Mask
from satsuma.core.data.summaries import Box, Groups, Histogram, boxes, histogram
from satsuma.core.graph.result import Chooser, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.widgets.columns import not_drawn
from satsuma.widgets.splitting import Part, SplitSettings, choose_split, join_parts

LOW, BOX, HIGH = "low", "box", "high"


class Piece(Part):
    value: str
    """A category; for numbers, "box" (the middle half) or the whisker "low" or "high"."""


class BoxSettings(SplitSettings):
    selection: tuple[Piece, ...] = Field(
        (), title="Selection", description="The selected boxes, whiskers and bars."
    )


class Boxes(NamedTuple):
    column: Column
    groups: Groups
    drawn: dict[str, Box] | Histogram
    """Boxes by group, or the counts of a categorical column."""


def _rows_of(piece: Piece, data: Table, view: Boxes) -> Mask | None:
    in_group, cells = piece.rows_of_group(view.column.name, view.groups), data[view.column.name]
    if in_group is None:
        return None
    if isinstance(view.drawn, Histogram):
        values = view.column.values
        return in_group & (cells == values.index(piece.value)) if piece.value in values else None
    box = view.drawn.get(piece.group if piece.split_by else view.groups.names[0])
    if box is None or piece.value not in (LOW, BOX, HIGH):
        return None
    low, high = cells < box.first_quartile, cells > box.third_quartile
    rows: Mask = {LOW: low, HIGH: high, BOX: ~low & ~high}[piece.value]
    return in_group & rows & np.isfinite(cells)


def run(settings: BoxSettings, data: Table) -> Result:
    chooser = Chooser()
    name, groups = choose_split(data, settings, chooser)
    column = data.column(name)
    summarise = histogram if column.is_categorical else boxes
    view = Boxes(column, groups, summarise(data, name, groups))
    selected = join_parts(
        data, (_rows_of(piece, data, view) for piece in settings.selection), chooser
    )
    if isinstance(view.drawn, Histogram):
        counts = [dict(zip(column.values, row, strict=True)) for row in view.drawn.counts.tolist()]
        facts = dict(zip(groups.names, counts, strict=True))
    else:
        facts = {group: box._asdict() for group, box in view.drawn.items()}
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
)
