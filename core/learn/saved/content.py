"""What a model file says: all that predicting needs, and no cell of the training rows.

Neighbours and support vectors are rows, so those two models are the exceptions.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from satsuma.core import text
from satsuma.core.data.changes import Cut, Fill, FittedStep, Indicate, Rescale
from satsuma.core.data.column import Column
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.learn.base import Model
from satsuma.core.learn.constant import ConstantModel
from satsuma.core.learn.forest.model import ForestModel
from satsuma.core.learn.library.adapter import Fitted, LibraryModel
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.learn.library.neighbours import KNNModel
from satsuma.core.learn.library.predictors import Kernels, Neighbours, Weights
from satsuma.core.learn.stored import Stored, StoredFloats, StoredInts
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.learn.tree.stored import StoredTrees


class _Constant(Stored):
    kind: Literal["constant"] = "constant"
    value: StoredFloats


class _Trees(Stored):
    kind: Literal["tree", "forest"]
    criterion: Literal["entropy", "gain_ratio", "gini", "error", "variance"]
    trees: StoredTrees


class _Step(Stored):
    name: str
    rows: StoredInts
    changes: tuple[Annotated[Fill | Rescale | Indicate | Cut, Field(discriminator="kind")], ...]


class Content(Stored):
    title: str = Field(max_length=100)
    summary: dict[str, int | float | str | dict[str, float] | None]
    target: Column
    features: tuple[Column, ...]
    """Those that it uses."""
    rows: StoredInts
    """The identities of the training rows, so that a score on them still gets its badge."""
    sources: dict[int, Annotated[int, Field(ge=0, le=2**32)]]
    steps: tuple[_Step, ...]
    model: Annotated[_Constant | _Trees | Fitted, Field(discriminator="kind")]

    @classmethod
    def of(cls, model: Model) -> Self:
        data, features = model.data, _features_used(model)
        return cls(
            title=model.title,
            summary=model.summary(),
            target=model.target,
            features=features,
            rows=data.ids,
            sources=dict(data.sources),
            steps=_steps_towards(features, data.history),
            model=_body_of(model),
        )

    def restore(self) -> Model:
        history = tuple(FittedStep(step.name, step.rows, step.changes) for step in self.steps)
        data = Table.blank((*self.features, self.target), self.rows, self.sources, history)
        if data.features != self.features or data.target != self.target or self.rows.ndim != 1:
            raise ValueError("its columns have the wrong roles")
        model = self._model_of(data)
        model.title, model.saved_summary = self.title, self.summary
        _try_out(model)
        return model

    def _model_of(self, data: Table) -> Model:
        body = self.model
        if isinstance(body, _Constant):
            return ConstantModel(data, body.value)
        if isinstance(body, _Trees):
            trees = body.trees.unpack(data.features, len(self.target.values))
            if body.kind == "forest":
                return ForestModel(data, trees, body.criterion)
            return TreeModel(data, trees[0], body.criterion)
        if isinstance(body.predictor, Neighbours):
            answers = body.predictor.y
            cells = body.present[answers.astype(np.intp)] if self.target.values else answers
            return KNNModel(data.with_cells({self.target.name: cells}), body)
        return (LinearModel if isinstance(body.predictor, Weights) else LibraryModel)(data, body)


def rows_inside(model: Model) -> int:
    """How many training rows a file of it holds."""
    predictor = model.fitted.predictor if isinstance(model, LibraryModel) else None
    if isinstance(predictor, Neighbours):
        return len(predictor.x)
    return len(predictor.vectors) if isinstance(predictor, Kernels) else 0


def _features_used(model: Model) -> tuple[Column, ...]:
    if isinstance(model, LibraryModel):
        return model.design.features
    if isinstance(model, TreeModel):
        return model.tree.features
    return () if isinstance(model, ConstantModel) else model.data.features


def columns_needed(model: Model) -> list[Column]:
    """Those from which its steps make the features that it uses."""
    needed = {feature.name: feature for feature in _features_used(model)}
    for step in reversed(model.data.history):
        for change in step.changes:
            if [needed.pop(made.name) for made in change.made if made.name in needed]:
                needed[change.source.name] = change.source
    return list(needed.values())


def _body_of(model: Model) -> _Constant | _Trees | Fitted:
    if isinstance(model, ConstantModel):
        return _Constant(value=model.value)
    if isinstance(model, LibraryModel):
        return model.fitted
    if not isinstance(model, TreeModel | ForestModel):
        raise SatsumaError(f"Satsuma has no format for a {text.quoted(type(model).__name__)}.")
    trees = [model.tree] if isinstance(model, TreeModel) else model.trees
    counts = [TreeModel(model.data, tree, model.criterion).mixed_counts() for tree in trees]
    body = {
        "kind": "tree" if isinstance(model, TreeModel) else "forest",
        "criterion": model.criterion,
        "trees": StoredTrees.of(trees, counts),
    }
    return _Trees.model_validate(body)


def _steps_towards(features: Sequence[Column], history: Sequence[FittedStep]) -> tuple[_Step, ...]:
    """Without the changes that lead to none of those features."""
    needed, steps = {feature.name for feature in features}, list[_Step]()
    for step in reversed(history):
        kept = [one for one in step.changes if any(made.name in needed for made in one.made)]
        needed.update(change.source.name for change in kept)
        steps.append(_Step.model_validate(vars(replace(step, changes=tuple(kept)))))
    return tuple(reversed(steps))


def _try_out(model: Model) -> None:
    """Parts that do not fit each other show now, and not at the first prediction."""
    row = Table.from_columns([(column, column.blank(1)) for column in model.data.columns])
    for step in model.data.history:
        sources = [change.source for change in step.changes]
        step.apply(Table.from_columns([(column, column.blank(1)) for column in sources]))
    estimates = model.estimate_prepared(row)
    if estimates.shape != ((1, len(model.classes)) if model.target.is_categorical else (1,)):
        raise ValueError("its answers do not fit its target")
