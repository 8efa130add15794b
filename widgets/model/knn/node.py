from typing import Any

from satsuma.core import KNNLearner, text
from satsuma.core.graph.result import Result
from satsuma.core.learn.library.neighbours import KNNModel
from satsuma.widgets.learners import learner_widget


def describe(model: KNNModel, summary: dict[str, Any]) -> Result:
    return Result(f"{model.k:,} of {text.counted(len(model.data), 'row')}")


WIDGET = learner_widget(
    KNNLearner,
    describe,
    id="knn",
    name="kNN",
    icon="graph-outline",
    description="Predict what the k most similar training rows say.",
    keywords="nearest neighbours neighbors k-nn learner",
    priority=20,
)
