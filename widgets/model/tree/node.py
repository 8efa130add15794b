from satsuma.core import Preprocessor, Table, TreeLearner, TreeModel, text
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Widget
from satsuma.widgets import learners


def describe(model: TreeModel) -> tuple[str, dict[str, int]]:
    summary = {"nodes": model.nodes, "leaves": model.leaves, "depth": model.depth}
    return f"{text.counted(model.nodes, 'node')}, depth {model.depth}", summary


def run(settings: TreeLearner, data: Table | None, preprocessor: Preprocessor | None) -> Result:
    return learners.learn(settings, data, preprocessor, describe)


WIDGET = Widget(
    id="tree",
    name="Tree",
    category="model",
    icon="file-tree-outline",
    description="Learn a decision tree: a series of questions about the features.",
    keywords="classification regression cart learner",
    priority=10,
    inputs=learners.INPUTS,
    outputs=learners.outputs(TreeModel),
    settings=TreeLearner,
    run=run,
)
