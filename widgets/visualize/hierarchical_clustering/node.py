from typing import Annotated, Literal

from pydantic import Field

from satsuma.core import Table, hierarchical_clusters, text
from satsuma.core.explore.clusters import with_clusters
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.library.adapter import Scaling
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, changed, core
from satsuma.widgets.script import Script

MOST_CLUSTERS = 100
_LINKAGES = {
    "ward": "Least added variance",
    "average": "Average distance",
    "complete": "Furthest rows",
    "single": "Nearest rows",
}


class HierarchySettings(Settings):
    clusters: Annotated[int, Form(slider=(1, 20))] = Field(
        3, ge=1, le=MOST_CLUSTERS, title="Clusters", description="Or drag the cut up and down."
    )
    linkage: Annotated[Literal["ward", "average", "complete", "single"], Form(labels=_LINKAGES)] = (
        Field("ward", title="Merge by", description="How far apart two clusters count as being.")
    )
    scale: Scaling = True


def run(settings: HierarchySettings, data: Table) -> Result:
    found = hierarchical_clusters(data, **dict(settings))
    sizes = found.sizes
    return Result(
        caption=text.counted(len(sizes), "cluster"),
        summary={"sizes": sizes, "height": found.cut},
        outputs={"data": with_clusters(data, found.labels)},
        view=found,
    )


def script(lines: Script, settings: HierarchySettings, data: Code) -> None:
    options = changed(settings, HierarchySettings, "clusters", "linkage")
    found = lines.let("dendrogram", core.hierarchical_clusters(data, **options))
    lines.show(sizes=found.sizes, height=found.cut)
    lines.send("data", core.with_clusters(data, found.labels), "clustered")


WIDGET = Widget(
    id="hierarchical_clustering",
    name="Hierarchical Clustering",
    category="visualize",
    icon="family-tree",
    description="Merge the nearest rows in turn, and cut the dendrogram into clusters.",
    keywords="dendrogram distances ward unsupervised",
    priority=95,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=HierarchySettings,
    run=run,
    script=script,
)
