from typing import NamedTuple

import numpy as np

from satsuma.core import ForestLearner, ForestModel, text
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.graph.result import Result
from satsuma.widgets.learners import learner_widget


class ForestView(NamedTuple):
    metric: str
    out_of_bag: Floats
    importances: dict[str, float]


def describe(model: ForestModel) -> Result:
    metric = main_metric(model.target)
    view = ForestView(metric, model.out_of_bag(), model.importances())
    score = None if np.isnan(view.out_of_bag[-1]) else float(view.out_of_bag[-1])
    caption = text.counted(len(model.trees), "tree")
    return Result(
        caption + (f" · OOB {METRICS[metric].show(score, 2)}" if score is not None else ""),
        {"trees": len(model.trees), "out_of_bag": score, "importances": view.importances},
        view=view,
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
