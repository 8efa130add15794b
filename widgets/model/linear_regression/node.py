from satsuma.core import LinearRegressionLearner
from satsuma.widgets.learners import describe_linear, learner_widget

WIDGET = learner_widget(
    LinearRegressionLearner,
    describe_linear,
    id="linear_regression",
    name="Linear Regression",
    icon="chart-line-variant",
    description="Fit a line, or a polynomial, to a number.",
    keywords="least squares polynomial ridge lasso learner",
    priority=55,
)
