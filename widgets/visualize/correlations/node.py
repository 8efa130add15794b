from typing import Annotated, Literal

from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.explore.correlation import correlations
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, core, length
from satsuma.widgets.script import Script


class CorrelationSettings(Settings):
    method: Annotated[
        Literal["pearson", "spearman"], Form(labels={"pearson": "Pearson", "spearman": "Spearman"})
    ] = Field(
        "pearson",
        title="Measure",
        description="Pearson’s looks for a straight line, and Spearman’s for any steady rise.",
    )
    column: Annotated[str | None, Form()] = Field(
        None, title="Only pairs with", description="One column, to compare with all the others."
    )


def run(settings: CorrelationSettings, data: Table) -> Result:
    found, chooser = correlations(data, settings.method), Chooser()
    paired = {name for pair in found.pairs for name in pair[:2]}
    names = [column.name for column in data.columns if column.name in paired]
    if column := chooser.choose("column", settings.column, names, "", "Any column"):
        found = found.only_with(column)
    return Result(
        caption=f"strongest {text.score(found.pairs[0].r, 2)}",
        summary={"pairs": len(found.pairs), "strongest": found.strongest},
        outputs={"correlations": found.to_table()},
        messages=chooser.messages,
        choices=chooser.choices,
        view=found.pairs,
    )


def script(lines: Script, settings: CorrelationSettings, data: Code) -> None:
    found, column = core.correlations(data, settings.method), lines.chosen("column")
    found = lines.let("correlated", found.only_with(column) if column else found)
    lines.show(pairs=length(found.pairs), strongest=found.strongest)
    lines.send("correlations", found.to_table(), "pairs")


WIDGET = Widget(
    id="correlations",
    name="Correlations",
    category="visualize",
    icon="chart-scatter-plot-hexbin",
    description="List the pairs of numeric columns that move together most closely.",
    keywords="pearson spearman",
    priority=90,
    inputs=(Input("data", Table),),
    outputs=(Output("correlations", Table),),
    settings=CorrelationSettings,
    run=run,
    script=script,
)
