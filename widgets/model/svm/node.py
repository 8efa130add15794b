from satsuma.core import SVMLearner, text
from satsuma.core.graph.result import Result
from satsuma.core.learn.library.svm import SVMModel
from satsuma.widgets.learners import learner_widget


def describe(model: SVMModel) -> Result:
    count = len(model.support)
    return Result(text.counted(count, "support vector"), {"support_vectors": count})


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
