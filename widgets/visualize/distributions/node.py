from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.arrays import Ints, Mask
from satsuma.core.data.summaries import Groups, Histogram, histogram
from satsuma.core.graph.result import Chooser, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.settings import Form
from satsuma.widgets.columns import not_drawn
from satsuma.widgets.splitting import Part, SplitSettings, choose_split, join_parts

_STYLES = {"side_by_side": "Side by side", "stacked": "Stacked", "shares": "Shares of each bin"}


class Bar(Part):
    value: str | tuple[float, float]
    """A category, or the numbers from the first up to, and without, the second."""

    def rows(self, table: Table, name: str, groups: Groups) -> Mask | None:
        in_group, column = self.rows_of_group(name, groups), table.column(name)
        if in_group is not None and self.value in column.values:
            return np.asarray(in_group & (table[name] == column.values.index(self.value)))
        if in_group is not None and column.is_continuous and not isinstance(self.value, str):
            return in_group & (table[name] >= self.value[0]) & (table[name] < self.value[1])
        return None


class DistributionsSettings(SplitSettings):
    style: Annotated[Literal["side_by_side", "stacked", "shares"], Form(labels=_STYLES)] = Field(
        "side_by_side", title="Bars", description="How the groups share a bin."
    )
    bins: Annotated[int, Form(slider=(2, 60))] = Field(
        12, ge=1, le=200, title="Bins, roughly", description="A bin's width is a round number."
    )
    selection: tuple[Bar, ...] = Field((), title="Selection", description="The selected bars.")


class Bars(NamedTuple):
    histogram: Histogram
    selected: Ints
    """How many rows of each bar are selected."""


def run(settings: DistributionsSettings, data: Table) -> Result:
    chooser = Chooser()
    name, groups = choose_split(data, settings, chooser)
    bars = histogram(data, name, groups, settings.bins)
    selected = join_parts(
        data, (bar.rows(data, name, groups) for bar in settings.selection), chooser
    )
    count = int(selected.sum())
    return Result(
        caption=text.selected_of(count, len(data)) if count else name,
        summary={
            "column": name,
            "split_by": groups.column and groups.column.name,
            "bins": list(bars.labels),
            "counts": dict(zip(groups.names, bars.counts.tolist(), strict=True)),
            "selected_rows": count,
        },
        outputs=selection_outputs(data, selected),
        messages=chooser.messages + not_drawn(len(data) - int(bars.counts.sum())),
        choices=chooser.choices,
        view=Bars(bars, bars.count(selected)),
    )


WIDGET = Widget(
    id="distributions",
    name="Distributions",
    category="visualize",
    icon="chart-bar",
    description="See how often each value of a column occurs, in each group.",
    keywords="histogram bars frequency",
    priority=20,
    inputs=(Input("data", Table),),
    outputs=SELECTION_OUTPUTS,
    settings=DistributionsSettings,
    run=run,
)
