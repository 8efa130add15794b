from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Table, pca, text
from satsuma.core.arrays import Floats
from satsuma.core.explore.components import COMPARED_COMPONENTS
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.library.adapter import Scaling
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, changed, core
from satsuma.widgets.script import Script


class PCASettings(Settings):
    components: Annotated[int, Form(slider=(1, COMPARED_COMPONENTS))] = Field(
        2, ge=1, le=1_000, title="Components", description="How many to send on."
    )
    scale: Scaling = True


class Scree(NamedTuple):
    shares: Floats
    kept: int


def run(settings: PCASettings, data: Table) -> Result:
    found = pca(data, settings.components, settings.scale)
    kept = len(found.variance)
    return Result(
        caption=f"{kept} hold {text.percent(sum(found.variance))}",
        summary={"components": kept, "variance": found.variance},
        outputs={"data": found.data, "components": found.components},
        view=Scree(found.shares, kept),
    )


def script(lines: Script, settings: PCASettings, data: Code) -> None:
    found = lines.let("projection", core.pca(data, **changed(settings, PCASettings, "components")))
    lines.show(variance=found.variance)
    lines.send("data", found.data, "projected")
    lines.send("components", found.components)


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
    script=script,
)
