from satsuma.core import Learner, Table, TreeLearner, TreeModel, text
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.targets import unlabelled_rows


def run(settings: TreeLearner, data: Table | None) -> Result:
    if data is None:
        return Result(caption="Learner, no data", outputs={"learner": settings})
    model = settings.fit(data)
    return Result(
        caption=f"{text.counted(model.nodes, 'node')}, depth {model.depth}",
        summary={"nodes": model.nodes, "leaves": model.leaves, "depth": model.depth},
        outputs={"learner": settings, "model": model},
        messages=unlabelled_rows(data, "left out"),
    )


WIDGET = Widget(
    id="tree",
    name="Tree",
    category="model",
    icon="file-tree-outline",
    description="Learn a decision tree: a series of questions about the features.",
    keywords="classification regression cart learner",
    inputs=(Input("data", Table, required=False),),
    outputs=(
        Output("learner", Learner),
        Output("model", TreeModel, when_empty="“{node}” has no model yet. Connect data to it."),
    ),
    settings=TreeLearner,
    run=run,
)
