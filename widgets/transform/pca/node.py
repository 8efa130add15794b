from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.arrays import Floats
from satsuma.core.data.changes import FittedStep
from satsuma.core.explore.components import principal_components
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.library.adapter import Scaling
from satsuma.core.settings import Form, Settings

_SHOWN = 20


class PCASettings(Settings):
    components: Annotated[int, Form(slider=(1, _SHOWN))] = Field(
        2, ge=1, le=1_000, title="Components", description="How many to send on."
    )
    scale: Scaling = True


class Scree(NamedTuple):
    shares: Floats
    kept: int


def run(settings: PCASettings, data: Table) -> Result:
    found = principal_components(data, settings.scale, max(settings.components, _SHOWN))
    chooser = Chooser()
    kept = chooser.choose_number("components", settings.components, 1, len(found.shares), 2)
    columns = [Column(f"PC{number + 1}") for number in range(kept)]
    others = data.keep_columns(c.name for c in data.columns if c.role is not Role.FEATURE)
    projected = others.with_columns(zip(columns, found.scores.T.copy(), strict=False))
    names = Column("feature", Kind.TEXT, Role.META), np.array(found.names, object)
    return Result(
        caption=f"{kept} hold {text.percent(found.shares[:kept].sum())}",
        summary={"components": kept, "variance": found.shares[:kept].tolist()},
        outputs={
            "data": projected.with_history((*data.history, FittedStep("PCA", data.ids))),
            "components": Table.from_columns([names, *zip(columns, found.weights, strict=False)]),
        },
        view=Scree(found.shares, kept),
    )


WIDGET = Widget(
    id="pca",
    name="PCA",
    category="transform",
    icon="axis-arrow",
    description="Replace the features with the few directions in which the rows differ most.",
    keywords="principal component analysis projection dimensions",
    priority=80,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table), Output("components", Table)),
    settings=PCASettings,
    run=run,
)
