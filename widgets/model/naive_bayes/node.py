from satsuma.core import NaiveBayesLearner
from satsuma.widgets.learners import describe_rows, learner_widget

WIDGET = learner_widget(
    NaiveBayesLearner,
    describe_rows,
    id="naive_bayes",
    name="Naive Bayes",
    icon="set-center",
    description="Multiply what each feature alone says about the class.",
    keywords="probability gaussian learner",
    priority=40,
)
