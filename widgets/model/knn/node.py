from satsuma.core import KNNLearner, text
from satsuma.core.graph.result import Result
from satsuma.core.learn.library.neighbours import KNNModel
from satsuma.widgets.learners import learner_widget


def describe(model: KNNModel) -> Result:
    rows = len(model.data)
    return Result(f"{model.k:,} of {text.counted(rows, 'row')}", {"k": model.k, "rows": rows})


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
