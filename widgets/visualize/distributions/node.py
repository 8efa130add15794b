from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from satsuma.core import Bar, Table, text
from satsuma.core.arrays import Ints
from satsuma.core.data.summaries import Histogram, histogram
from satsuma.core.graph.result import Chooser, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.settings import Form
from satsuma.widgets.code import Code, core
from satsuma.widgets.columns import not_drawn
from satsuma.widgets.script import Script
from satsuma.widgets.splitting import SplitSettings, choose_split, join_parts, script_of_parts

_STYLES = {"side_by_side": "Side by side", "stacked": "Stacked", "shares": "Shares of each bin"}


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
    selected = join_parts(data, settings.selection, name, groups, chooser)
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


def script(lines: Script, settings: DistributionsSettings, data: Code) -> None:
    groups = core.groups_of(data, lines.chosen("split_by"))
    bars = lines.let("bars", core.histogram(data, lines.chosen("column"), groups, settings.bins))
    lines.show(bins=bars.labels, groups=bars.groups.names, counts=bars.counts)
    script_of_parts(lines, settings, data, lines.result.view.histogram.groups)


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
    script=script,
)
