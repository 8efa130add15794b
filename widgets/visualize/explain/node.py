from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from satsuma.core import Column, Model, Table, explain_by_shuffling, text
from satsuma.core.explain.importance import own_importances
from satsuma.core.explain.reasons import Explanation, explain_row
from satsuma.core.graph.request import InputNeededError
from satsuma.core.graph.result import Chooser, Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.settings import Form, Seed, Settings
from satsuma.widgets.code import Code, core
from satsuma.widgets.rows import RowNumber, one_row, row_in_script
from satsuma.widgets.script import Script

_ABOUT = {"model": "The model", "permutation": "By shuffling", "row": "One row"}


class ExplainSettings(Settings):
    about: Annotated[Literal["model", "permutation", "row"], Form(labels=_ABOUT)] = Field(
        "model",
        title="Explain",
        description="The model's own weights or importances, what it loses when a feature is"
        " shuffled among held-out rows, or its answer for one row.",
    )
    positive: Annotated[str | None, Form()] = Field(
        None, title="Class", description="The class that a positive weight favours."
    )
    row_number: Annotated[RowNumber, Form(slider=(1, 100), only_if={"about": ("row",)})] = 1
    seed: Seed = 0


class Explained(NamedTuple):
    target: Column
    verdict: str
    explanation: Explanation


def _of_model(
    settings: ExplainSettings, model: Model, data: Table | None, chooser: Chooser
) -> Explanation:
    positive = 0
    if isinstance(model, LinearModel) and model.classes and settings.about == "model":
        names = model.target.names(model.present).tolist()
        positive = model.classes.index(
            chooser.choose("positive", settings.positive, names, names[-1])
        )
    if settings.about == "model" and (own := own_importances(model, positive)):
        return own
    if data is None:
        raise InputNeededError("Connect held-out rows, to see what shuffling each feature costs.")
    found = explain_by_shuffling(model, data, settings.seed)
    if (seen := data.labelled().shares_rows_with(model.data)).any():
        rows = text.counted(
            int(seen.sum()), "row that it was trained on is", "rows that it was trained on are"
        )
        chooser.messages.append(Message(f"{rows} left out.", Level.INFO))
    return found


def run(settings: ExplainSettings, model: Model, data: Table | None, row: Table | None) -> Result:
    chooser, verdict = Chooser(), ""
    if settings.about == "row":
        if not (row or data) and model.saved_summary is not None:
            raise InputNeededError("Connect a row. A model from a file has none of its own.")
        one = one_row(row or data or model.data, settings.row_number, chooser)
        found, estimate = explain_row(model, one), model.estimate(one)[0]
        caption = model.target.show(model.decide(one)[0], 4)
        verdict = f"It predicts {caption}" + f" ({text.percent(estimate.max())})" * bool(
            model.classes
        )
        if (name := model.target.name) in one and one.known(name)[0]:
            verdict += f", and the row is {one.column(name).show(one.cell(name, 0), 4)}"
    else:
        found = _of_model(settings, model, data, chooser)
        caption = f"most: {found.reasons[0].name}" if found.reasons else "no features"
    return Result(
        caption=caption,
        summary={
            "kind": found.kind,
            "reasons": found.values,
        },
        outputs={"reasons": found.to_table()},
        messages=chooser.messages,
        choices=chooser.choices,
        view=Explained(model.target, verdict, found),
    )


def script(
    lines: Script, settings: ExplainSettings, model: Code, data: Code | None, row: Code | None
) -> None:
    if settings.about == "row":
        call = core.explain_row(model, row_in_script(lines, row or data or model.data))
    elif lines.result.summary["kind"] == "permutation":
        call = core.explain_by_shuffling(model, data, seed=settings.seed)
    else:
        positive = [lines.chosen("positive")] if "positive" in lines.result.choices else []
        call = core.explain_model(model, *positive)
    found = lines.let("explanation", call)
    lines.show(reasons=found.values)
    lines.send("reasons", found.to_table())


WIDGET = Widget(
    id="explain",
    name="Explain",
    category="visualize",
    icon="head-question-outline",
    description="See which features a model relies on, and why it gives one row its answer.",
    keywords="importance weights coefficients permutation why interpret",
    priority=80,
    inputs=(
        Input("model", Model),
        Input("data", Table, required=False, is_test=True),
        Input("row", Table, required=False, sets={"about": "row"}),
    ),
    outputs=(Output("reasons", Table),),
    settings=ExplainSettings,
    run=run,
    script=script,
)
