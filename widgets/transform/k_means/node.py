from typing import Annotated

from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.explore.clusters import k_means, with_clusters
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.library.adapter import Scaling
from satsuma.core.settings import Form, Seed, Settings
from satsuma.widgets.code import Code, changed, core
from satsuma.widgets.script import Script


class MeansSettings(Settings):
    clusters: Annotated[int, Form(slider=(2, 12))] = Field(
        3, ge=1, le=100, title="Clusters (k)", description="Each row joins the nearest of k means."
    )
    scale: Scaling = True
    seed: Annotated[Seed, Form()] = 0


def run(settings: MeansSettings, data: Table) -> Result:
    found = k_means(data, settings.clusters, settings.scale, settings.seed)
    sizes = found.sizes
    return Result(
        caption=text.counted(len(sizes), "cluster"),
        summary={"sizes": sizes, "silhouette": found.silhouette},
        outputs={"data": with_clusters(data, found.labels)},
        view=found,
    )


def script(lines: Script, settings: MeansSettings, data: Code) -> None:
    options = changed(settings, MeansSettings, "clusters", "seed")
    found = lines.let("means", core.k_means(data, **options))
    lines.show(sizes=found.sizes, silhouette=found.silhouette)
    lines.send("data", core.with_clusters(data, found.labels), "clustered")


WIDGET = Widget(
    id="k_means",
    name="k-Means",
    category="transform",
    icon="chart-bubble",
    description="Group the rows around k centres, without looking at the target.",
    keywords="kmeans cluster unsupervised",
    priority=85,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=MeansSettings,
    run=run,
    script=script,
)
