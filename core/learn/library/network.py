"""A neural network, trained an epoch at a time so that its losses can be watched."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Ints
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job
from satsuma.core.learn.base import Balance, Model
from satsuma.core.learn.library.adapter import (
    LibraryLearner,
    LibraryModel,
    Problem,
    Scaling,
    in_the_library,
)
from satsuma.core.learn.library.predictors import Layers
from satsuma.core.memory import check_memory
from satsuma.core.settings import Form, Seed

_WEIGHT_BYTES = 64  # with Adam's moments, gradients and copies
_MOST_WATCHED = 2_000
_FEWEST_TO_HOLD_OUT = 20
_Losses = list[tuple[float, float]]


class NetworkModel(LibraryModel):
    def __init__(self, data: Table, problem: Problem, layers: Layers, losses: _Losses) -> None:
        super().__init__(data, problem.fitted(layers))
        self.losses = np.array(losses) * problem.unit**2
        """Epochs by training and validation: log loss, or squared error. NaN with no rows."""

    def _summarise(self) -> dict[str, Any]:
        train, held_back = (None if np.isnan(loss) else float(loss) for loss in self.losses[-1])
        return {"epochs": len(self.losses), "train_loss": train, "validation_loss": held_back}


class NetworkLearner(LibraryLearner):
    title = "Neural Network"
    module, scales_target, usual_sweep = "neural_network", True, "epochs"

    neurons: Annotated[int, Form(slider=(1, 200), logarithmic=True, flexibility=1)] = Field(
        32, ge=1, le=2_000, title="Neurons in a layer", description="In each hidden layer."
    )
    layers: Annotated[int, Form(slider=(1, 4), flexibility=1)] = Field(
        1, ge=1, le=10, title="Hidden layers", description="Each is of rectified linear units."
    )
    epochs: Annotated[int, Form(slider=(1, 500), logarithmic=True, flexibility=1)] = Field(
        100, ge=1, le=100_000, title="Epochs", description="How often it goes through the rows."
    )
    learning_rate: Annotated[float, Form(slider=(0.0001, 0.3), logarithmic=True)] = Field(
        0.01, gt=0, le=10, title="Learning rate", description="The size of Adam's steps."
    )
    penalty: Annotated[float, Form(slider=(0.0001, 10), logarithmic=True, flexibility=-1)] = Field(
        0.0001, ge=0, le=1e6, title="Penalty", description="On large weights. Higher is smoother."
    )
    validation: Annotated[float, Form(slider=(0, 0.5), percent=True)] = Field(
        0.15,
        ge=0,
        le=0.9,
        title="Rows held back",
        description="It does not learn from these. They only give the validation loss.",
    )
    scale: Scaling = True
    balance: Balance = False
    seed: Annotated[Seed, Form()] = 0

    def train(self, problem: Problem) -> Any:
        return deque(self._epochs(problem), maxlen=1).pop()

    def _weights(self, columns: int, classes: int) -> int:
        return self.neurons * (columns + classes + self.neurons * (self.layers - 1))

    def seconds(self, rows: int, columns: int, classes: int) -> float:
        epoch = rows * (self._weights(columns, classes) * 3e-10 + 2e-6)
        return epoch if epoch < 0.3 else epoch * self.epochs  # short epochs can be stopped between

    def model(self, data: Table, problem: Problem, trained: Any) -> Model:
        return NetworkModel(data, problem, *trained)

    def fit_along(self, table: Table, setting: str, values: Sequence[float]) -> Iterator[Model]:
        """Fewer epochs are the start of more."""
        data = self.training_rows(table)
        if setting != "epochs" or (problem := self.problem(data)) is None:
            yield from super().fit_along(table, setting, values)
            return
        epochs = self.model_copy(update={setting: int(values[-1])})._epochs(problem)
        for value in values:
            with in_the_library("fit"):
                trained = next(one for one in epochs if len(one[1]) == value)
            yield NetworkModel(data, problem, *trained)

    def _epochs(self, problem: Problem) -> Iterator[tuple[Layers, _Losses]]:
        size = self._weights(problem.design.width, len(problem.present))
        check_memory(size * _WEIGHT_BYTES, f"A network of {size:,} weights")
        network = (
            self.library.MLPClassifier if problem.has_classes else self.library.MLPRegressor
        )(
            hidden_layer_sizes=(self.neurons,) * self.layers,
            alpha=self.penalty,
            learning_rate_init=self.learning_rate,
            random_state=np.random.RandomState(self.seed),
        )
        train, held_back = self._split(problem)
        x, y, weights = problem.x[train], problem.y[train], problem.weights(self.balance)
        options: dict[str, Any] = {"sample_weight": None if weights is None else weights[train]}
        classes = {"classes": np.arange(len(problem.present))} if problem.has_classes else {}
        job, losses = current_job(), _Losses()
        for epoch in range(self.epochs):
            job.report(epoch / self.epochs)
            network.partial_fit(x, y, **options, **({} if epoch else classes))
            layers = Layers(
                weights=tuple(map(np.copy, network.coefs_)),
                constants=tuple(map(np.copy, network.intercepts_)),
            )
            losses.append((_loss(layers, problem, train), _loss(layers, problem, held_back)))
            yield layers, losses

    def _split(self, problem: Problem) -> tuple[Ints, Ints]:
        """Every class keeps a row to learn from."""
        order = np.random.default_rng(self.seed).permutation(len(problem.y))
        is_held = np.arange(len(order)) < round(len(order) * self.validation)
        is_held &= len(order) >= _FEWEST_TO_HOLD_OUT
        if problem.has_classes:
            is_held[::-1][np.unique(problem.y[order][::-1], return_index=True)[1]] = False
        return order[~is_held], order[is_held]


def _loss(layers: Layers, problem: Problem, rows: Ints) -> float:
    if len(rows := rows[:_MOST_WATCHED]) == 0:
        return np.nan
    x, y = problem.x[rows], problem.y[rows]
    if not problem.has_classes:
        return float(np.mean((layers.scores(x)[:, 0] - y) ** 2))
    return float(-np.log(np.maximum(layers.probabilities(x)[np.arange(len(y)), y], 1e-15)).mean())
