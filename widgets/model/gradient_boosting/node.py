from satsuma.core import BoostingLearner
from satsuma.widgets.learners import describe_rows, learner_widget

WIDGET = learner_widget(
    BoostingLearner,
    describe_rows,
    id="gradient_boosting",
    name="Gradient Boosting",
    icon="stairs-up",
    description="Add small trees one by one, each mending the errors so far.",
    keywords="xgboost ensemble learner",
    priority=50,
)
