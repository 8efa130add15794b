from typing import Any

from satsuma.core import SVMLearner, text
from satsuma.core.graph.result import Result
from satsuma.core.learn.library.svm import SVMModel
from satsuma.widgets.learners import learner_widget


def describe(model: SVMModel, summary: dict[str, Any]) -> Result:
    return Result(text.counted(len(model.support), "support vector"))


WIDGET = learner_widget(
    SVMLearner,
    describe,
    id="svm",
    name="SVM",
    icon="arrow-expand-horizontal",
    description="Part the classes with the widest margin, straight or curved.",
    keywords="support vector machine kernel rbf learner",
    priority=35,
)
