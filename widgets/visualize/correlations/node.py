from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core import Column, Kind, Role, SatsumaError, Table, text
from satsuma.core.explore.correlation import correlations
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Settings

_IN_SUMMARY = 10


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
    pairs, chooser = correlations(data, settings.method == "spearman"), Chooser()
    if not pairs:
        raise SatsumaError("No two numeric columns vary over the same rows.")
    paired = {name for pair in pairs for name in pair[:2]}
    names = [column.name for column in data.columns if column.name in paired]
    if column := chooser.choose("column", settings.column, names, "", "Any column"):
        pairs = [pair for pair in pairs if column in pair[:2]]
    firsts, seconds, r = zip(*pairs, strict=True)
    table = Table.from_columns(
        [
            (Column("first", Kind.TEXT, Role.META), np.array(firsts, object)),
            (Column("second", Kind.TEXT, Role.META), np.array(seconds, object)),
            (Column("correlation"), np.array(r)),
        ]
    )
    return Result(
        caption=f"strongest {text.score(r[0], 2)}",
        summary={"pairs": len(pairs), "strongest": [list(pair) for pair in pairs[:_IN_SUMMARY]]},
        outputs={"correlations": table},
        messages=chooser.messages,
        choices=chooser.choices,
        view=pairs,
    )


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
)
