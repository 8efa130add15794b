from typing import Any

from satsuma.core import NetworkLearner, text
from satsuma.core.graph.result import Result
from satsuma.core.learn.library.network import NetworkModel
from satsuma.widgets.learners import learner_widget


def describe(model: NetworkModel, summary: dict[str, Any]) -> Result:
    caption, held_back = f"loss {text.number(summary['train_loss'], 2)}", summary["validation_loss"]
    return Result(
        caption + (f" · held {text.number(held_back, 2)}" if held_back else ""), view=model
    )


WIDGET = learner_widget(
    NetworkLearner,
    describe,
    id="neural_network",
    name="Neural Network",
    icon="brain",
    description="Train layers of neurons, and watch the loss fall epoch by epoch.",
    keywords="mlp perceptron deep learner",
    priority=45,
)
