from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.explore.clusters import cut_into, merges, with_clusters
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.library.adapter import Scaling
from satsuma.core.settings import Form, Settings

MOST_CLUSTERS = 100
_LEAVES = 150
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
    found = cut_into(merges(data, settings.linkage, settings.scale), settings.clusters, _LEAVES)
    sizes = np.bincount(found.labels).tolist()
    return Result(
        caption=text.counted(len(sizes), "cluster"),
        summary={"sizes": sizes, "height": found.cut},
        outputs={"data": with_clusters(data, found.labels)},
        view=found,
    )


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
)
