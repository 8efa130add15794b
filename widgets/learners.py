"""What every learner's widget shares."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from satsuma.core import Learner, Model, Preprocessor, Table, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.constant import ConstantModel
from satsuma.core.learn.library.linear import LinearModel
from satsuma.widgets.targets import unlabelled_rows

_INPUTS = (
    Input("data", Table, required=False),
    Input("preprocessor", Preprocessor, required=False),
)


def learner_widget(
    settings: type[Learner],
    describe: Callable[[Any], Result],
    model: type[Model] = Model,
    **about: Any,
) -> Widget:
    """`describe` gives a model's caption, summary and view. `about` is the rest of a Widget."""

    def run(settings: Learner, data: Table | None, preprocessor: Preprocessor | None) -> Result:
        learner = settings.after(preprocessor)
        if data is None:
            return Result(caption="Learner, no data", outputs={"learner": learner})
        fitted = learner.fit(data)
        result = (
            describe_constant(fitted) if isinstance(fitted, ConstantModel) else describe(fitted)
        )
        messages = [*unlabelled_rows(data, "left out"), *map(Message, fitted.remarks)]
        return replace(result, outputs={"learner": learner, "model": fitted}, messages=messages)

    no_model = "“{node}” has no model yet. Connect data to it."
    outputs = Output("learner", Learner), Output("model", model, when_empty=no_model)
    return Widget(
        category="model", inputs=_INPUTS, outputs=outputs, settings=settings, run=run, **about
    )


def describe_constant(model: ConstantModel) -> Result:
    """Also what any library's learner makes of data with nothing to learn."""
    return Result(f"always {model.answer}", {"always": model.answer})


def describe_linear(model: LinearModel) -> Result:
    weights = np.atleast_2d(model.estimator.coef_)
    used, terms = int(weights.any(axis=0).sum()), weights.shape[1]
    caption = f"{used:,} of {terms:,} terms" if used < terms else text.counted(terms, "term")
    return Result(caption, {"terms": terms, "used_terms": used})


def describe_rows(model: Model) -> Result:
    return Result(f"learnt {text.counted(len(model.data), 'row')}", {"rows": len(model.data)})
