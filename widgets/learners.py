"""What every learner's widget shares."""

from collections.abc import Callable, Mapping
from typing import Any

from satsuma.core import Learner, Model, Preprocessor, Table
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output
from satsuma.widgets.targets import unlabelled_rows

INPUTS = (Input("data", Table, required=False), Input("preprocessor", Preprocessor, required=False))

Describe = Callable[[Any], tuple[str, Mapping[str, Any]]]
"""From a model to its caption and its summary."""


def outputs(model: type[Model] = Model) -> tuple[Output, ...]:
    no_model = "“{node}” has no model yet. Connect data to it."
    return Output("learner", Learner), Output("model", model, when_empty=no_model)


def learn(
    settings: Learner, data: Table | None, preprocessor: Preprocessor | None, describe: Describe
) -> Result:
    learner = settings.after(preprocessor)
    if data is None:
        return Result(caption="Learner, no data", outputs={"learner": learner})
    model = learner.fit(data)
    caption, summary = describe(model)
    sent = {"learner": learner, "model": model}
    return Result(caption, summary, sent, unlabelled_rows(data, "left out"))
