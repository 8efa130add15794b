from typing import Any, NamedTuple

from satsuma.core import ForestLearner, ForestModel, text
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.graph.result import Result
from satsuma.widgets.learners import learner_widget


class ForestView(NamedTuple):
    metric: str
    out_of_bag: Floats
    importances: dict[str, float]


def describe(model: ForestModel, summary: dict[str, Any]) -> Result:
    metric, score = main_metric(model.target), summary["out_of_bag"]
    caption = text.counted(len(model.trees), "tree")
    return Result(
        caption + (f" · OOB {METRICS[metric].show(score, 2)}" if score is not None else ""),
        view=ForestView(metric, model.out_of_bag(), summary["importances"]),
    )


WIDGET = learner_widget(
    ForestLearner,
    describe,
    ForestModel,
    id="random_forest",
    name="Random Forest",
    icon="forest-outline",
    description="Grow many different trees, and let them vote.",
    keywords="bagging ensemble learner",
    priority=15,
)
