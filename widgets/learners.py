"""What every learner's widget shares."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from satsuma.core import Learner, Model, Preprocessor, Table, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.constant import ConstantModel
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script
from satsuma.widgets.targets import unlabelled_rows

_INPUTS = (
    Input("data", Table, required=False),
    Input("preprocessor", Preprocessor, required=False),
)


def learner_widget(
    settings: type[Learner],
    describe: Callable[[Any, dict[str, Any]], Result],
    model: type[Model] = Model,
    **about: Any,
) -> Widget:
    """`describe` gives a model's caption and view. `about` is the rest of a Widget."""

    def run(settings: Learner, data: Table | None, preprocessor: Preprocessor | None) -> Result:
        learner = settings.after(preprocessor)
        if data is None:
            return Result(caption="Learner, no data", outputs={"learner": learner})
        fitted = learner.fit(data)
        summary = fitted.summary()
        result = (describe_constant if isinstance(fitted, ConstantModel) else describe)(
            fitted, summary
        )
        messages = [*unlabelled_rows(data, "left out"), *map(Message, fitted.remarks)]
        return replace(
            result,
            summary=summary,
            outputs={"learner": learner, "model": fitted},
            messages=messages,
        )

    def script(
        lines: Script, settings: Learner, data: Code | None, preprocessor: Code | None
    ) -> None:
        recipe = made(settings) if preprocessor is None else made(settings).after(preprocessor)
        learner = lines.outputs["learner"] = lines.let(about["id"], recipe)
        if data is not None:
            model = lines.outputs["model"] = lines.let(f"{learner}_model", learner.fit(data))
            lines.show(model.summary())

    no_model = "“{node}” has no model yet. Connect data to it."
    outputs = Output("learner", Learner), Output("model", model, when_empty=no_model)
    return Widget(
        category="model",
        inputs=_INPUTS,
        outputs=outputs,
        settings=settings,
        run=run,
        script=script,
        **about,
    )


def describe_constant(model: Model, summary: dict[str, Any]) -> Result:
    """Also what any library's learner makes of data with nothing to learn."""
    return Result(f"always {summary['always']}")


def describe_linear(model: Model, summary: dict[str, Any]) -> Result:
    used, terms = summary["used_terms"], summary["terms"]
    return Result(f"{used:,} of {terms:,} terms" if used < terms else text.counted(terms, "term"))


def describe_rows(model: Model, summary: dict[str, Any]) -> Result:
    return Result(f"learnt {text.counted(len(model.data), 'row')}")
