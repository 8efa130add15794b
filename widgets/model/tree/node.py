from typing import Any

from satsuma.core import TreeLearner, TreeModel, text
from satsuma.core.graph.result import Result
from satsuma.widgets.learners import learner_widget


def describe(model: TreeModel, summary: dict[str, Any]) -> Result:
    return Result(f"{text.counted(model.nodes, 'node')}, depth {model.depth}")


WIDGET = learner_widget(
    TreeLearner,
    describe,
    TreeModel,
    id="tree",
    name="Tree",
    icon="file-tree-outline",
    description="Learn a decision tree: a series of questions about the features.",
    keywords="classification regression cart learner",
    priority=10,
)
