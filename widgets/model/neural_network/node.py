import numpy as np

from satsuma.core import NetworkLearner, text
from satsuma.core.graph.result import Result
from satsuma.core.learn.library.network import NetworkModel
from satsuma.widgets.learners import learner_widget


def describe(model: NetworkModel) -> Result:
    train, held_back = (None if np.isnan(loss) else float(loss) for loss in model.losses[-1])
    return Result(
        f"loss {text.number(train, 2)}"
        + (f" · held {text.number(held_back, 2)}" if held_back else ""),
        {"epochs": len(model.losses), "train_loss": train, "validation_loss": held_back},
        view=model,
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
