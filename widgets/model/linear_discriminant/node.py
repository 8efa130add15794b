from satsuma.core import DiscriminantLearner
from satsuma.widgets.learners import describe_linear, learner_widget

WIDGET = learner_widget(
    DiscriminantLearner,
    describe_linear,
    id="linear_discriminant",
    name="Linear Discriminant",
    icon="slash-forward-box",
    description="Part the classes with straight lines, by Fisher or by least squares.",
    keywords="lda fisher learner",
    priority=25,
)
