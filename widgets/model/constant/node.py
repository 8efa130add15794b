from satsuma.core import ConstantLearner
from satsuma.widgets.learners import describe_constant, learner_widget

WIDGET = learner_widget(
    ConstantLearner,
    describe_constant,
    id="constant",
    name="Constant",
    icon="minus-thick",
    description="Always say the commonest class, or the mean: the score to beat.",
    keywords="baseline majority dummy learner",
    priority=60,
)
