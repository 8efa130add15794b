from satsuma.core import LogisticLearner
from satsuma.widgets.learners import describe_linear, learner_widget

WIDGET = learner_widget(
    LogisticLearner,
    describe_linear,
    id="logistic_regression",
    name="Logistic Regression",
    icon="sigma",
    description="Turn a weighted sum of the features into the probability of each class.",
    keywords="linear classifier lasso ridge learner",
    priority=30,
)
