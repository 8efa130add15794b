from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.data.plane import Region, rows_in_regions
from satsuma.core.evaluate.pairs import Pair, rank_pairs
from satsuma.core.graph.result import Chooser, Message, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, core, length
from satsuma.widgets.columns import MOST_GROUPS, likeliest, names_of, not_drawn, plottable
from satsuma.widgets.points import (
    SHADES,
    SHAPES,
    SIZES,
    Scatter,
    place_points,
    scale_of,
    true_lines,
)
from satsuma.widgets.script import Script

ColumnName = Annotated[str | None, Form()]


class ScatterSettings(Settings):
    x: ColumnName = Field(None, title="Across (x)", description="The horizontal axis.")
    y: ColumnName = Field(None, title="Up (y)", description="The vertical axis.")
    color: ColumnName = Field(None, title="Colour", description="Unless chosen, the target.")
    shape: ColumnName = Field(
        None, title="Shape", description=f"A categorical column with up to {SHAPES} values."
    )
    size: ColumnName = Field(None, title="Size", description="A numeric column.")
    jitter: Annotated[float, Form(slider=(0, 1), percent=True)] = Field(
        0, ge=0, le=1, title="Jitter", description="Nudges the points, to part those that coincide."
    )
    true_rule: Annotated[bool, Form()] = Field(
        True, title="True rule", description="Draws the rule that generated the data."
    )
    suggest: bool = Field(
        False,
        title="Best pairs",
        description="Lists the pairs of features that separate the colours best.",
    )
    selection: tuple[Region, ...] = Field(
        (), title="Selection", description="The regions that were drawn, in order."
    )


class ScatterView(NamedTuple):
    scatter: Scatter
    pairs: list[Pair]


def run(settings: ScatterSettings, data: Table, subset: Table | None) -> Result:
    chooser, columns = Chooser(), plottable(data)
    first, second = likeliest(data, columns, 2)
    x = chooser.choose("x", settings.x, names_of(columns), second if settings.y == first else first)
    y = chooser.choose("y", settings.y, names_of(columns), first if x == second else second)
    colours = names_of(column for column in columns if len(column.values) <= MOST_GROUPS)
    usual = data.target.name if data.target and data.target.name in colours else ""
    color = chooser.choose("color", settings.color, colours, usual, "None")
    shapes = names_of(column for column in columns if 0 < len(column.values) <= SHAPES)
    shape = chooser.choose("shape", settings.shape, shapes, "", "None")
    sizes = names_of(column for column in columns if column.is_continuous)
    size = chooser.choose("size", settings.size, sizes, "", "None")
    points = place_points(data, x, y, settings.jitter)

    messages = chooser.messages + not_drawn(len(data) - len(points.rows))
    regions = [r for r in settings.selection if r.fits(data)]
    if len(regions) < len(settings.selection):
        messages.append(Message("Part of the selection was drawn on columns that are not here."))
    selected = rows_in_regions(data, regions)
    in_subset = data.shares_rows_with(subset) if subset else np.zeros(len(data), bool)
    if subset and (foreign := int((~subset.shares_rows_with(data)).sum())):
        rows = text.counted(foreign, "row of the subset is", "rows of the subset are")
        messages.append(Message(f"{rows} not in the data."))
    pairs = rank_pairs(data, color) if settings.suggest and color else []
    if settings.suggest and not pairs:
        messages.append(Message("Ranking pairs needs a colour, two other features and three rows."))

    count, lit = int(selected.sum()), int(in_subset.sum())
    summary = {"rows": len(data), "subset_rows": lit, "x": x, "y": y, "selected_rows": count}
    if pairs:
        summary["best_pairs"] = [pair._asdict() for pair in pairs[:10]]
    is_lit = subset and not count
    return Result(
        caption=f"{lit:,} of {len(data):,} lit" if is_lit else text.selected_of(count, len(data)),
        summary=summary,
        outputs=selection_outputs(data, selected),
        messages=messages,
        choices=chooser.choices,
        view=ScatterView(
            Scatter(
                points,
                scale_of(points, color, SHADES),
                scale_of(points, shape, SHAPES),
                scale_of(points, size, SIZES),
                selected[points.rows],
                in_subset[points.rows] if subset else None,
                true_lines(points) if settings.true_rule else np.zeros((0, 4)),
            ),
            pairs,
        ),
    )


def script(lines: Script, settings: ScatterSettings, data: Code, subset: Code | None) -> None:
    view: ScatterView = lines.result.view
    facts = {} if subset is None else {"subset_rows": data.shares_rows_with(subset).sum()}
    facts |= {"best_pairs": core.rank_pairs(data, lines.chosen("color"))[:10]} if view.pairs else {}
    lines.show(rows=length(data), **facts)
    regions = [region for region in settings.selection if region.fits(view.scatter.points.table)]
    lines.send_selection(data, core.rows_in_regions(data, regions))


WIDGET = Widget(
    id="scatter_plot",
    name="Scatter Plot",
    category="visualize",
    icon="chart-scatter-plot",
    description="Plot the rows as points on two columns, and select some.",
    keywords="xy chart lasso scatterplot",
    priority=10,
    inputs=(Input("data", Table), Input("subset", Table, required=False)),
    outputs=SELECTION_OUTPUTS,
    settings=ScatterSettings,
    run=run,
    script=script,
)
