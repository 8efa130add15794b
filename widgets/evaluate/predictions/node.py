from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Model, Results, Table, text
from satsuma.core.data.changes import steps_lacking
from satsuma.core.evaluate.applying import Applied, apply_titled
from satsuma.core.evaluate.scores import METRICS
from satsuma.core.graph.result import Chooser, Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Titled, Widget
from satsuma.core.settings import Form
from satsuma.widgets.badges import about_rows, about_scores
from satsuma.widgets.code import Code, core
from satsuma.widgets.rows import Rows, SortSettings, arrange_rows
from satsuma.widgets.script import Script
from satsuma.widgets.targets import TargetClass, offer_target_class, unlabelled_rows


class PredictionsSettings(SortSettings):
    target_class: TargetClass = None
    rank_by: Annotated[str | None, Form(clears=("sort_by",))] = Field(
        None,
        title="Rank by",
        description="Puts first the rows that the first model gives the highest probability of"
        " this class, or the highest number, in the output too.",
    )
    probabilities: Annotated[bool, Form()] = Field(
        True, title="Show probabilities", description="The output has them either way."
    )


class PredictionsView(NamedTuple):
    applied: Applied
    rows: Rows


def run(settings: PredictionsSettings, data: Table, models: dict[str, Titled[Model]]) -> Result:
    applied, chooser = apply_titled(data, models, settings.target_class), Chooser()
    results = applied.results
    rows, table = arrange_rows(applied.table, settings, chooser), applied.table
    if by := chooser.choose("rank_by", settings.rank_by, list(applied.rankings), "", "Nothing"):
        table, order = applied.ranks(by)
        rows = Rows(table, rows.order if settings.sort_by else order, rows.selected)
        table = table.take(order)
    summary = {
        "scores": applied.scores,
        "seen_in_training": applied.seen_in_training,
    }
    caption = f"{text.counted(len(data), 'row')} predicted"
    if results:
        offer_target_class(chooser, settings.target_class, results)
        chooser.messages += unlabelled_rows(data, "predicted, but not scored")
        main = results.metrics[0]
        scores = " · ".join(METRICS[main].show(one[main], 2) for one in results.scores.values())
        caption = f"{METRICS[main].noun} {scores}"
    messages = [Message(f"{models[key].title}: {why}") for key, why in applied.faults.items()]
    for key in results.outcomes if results else ():
        assert results is not None
        messages += about_rows(
            models[key].value.data, results.data, models[key].title * (len(models) > 1)
        )
    messages += about_scores(results, models) if results else []
    for key in applied.added:
        if steps := [step.name for step in steps_lacking(data, models[key].value.data)]:
            first = f"first does to these rows what was done to its own: {text.listed(steps)}"
            messages.append(Message(f"{models[key].title} {first}.", Level.INFO))
    return Result(
        caption=caption,
        summary=summary,
        outputs={"predictions": table, "results": results},
        messages=chooser.messages + messages,
        choices=chooser.choices,
        view=PredictionsView(applied, rows),
    )


def script(
    lines: Script, settings: PredictionsSettings, data: Code, models: dict[str, Code]
) -> None:
    options = {} if settings.target_class is None else {"target_class": settings.target_class}
    applied = lines.let("applied", core.apply_models(data, models, **options))
    lines.show(scores=applied.scores, seen_in_training=applied.seen_in_training)
    by = lines.chosen("rank_by")
    lines.send("predictions", applied.ranked(by) if by else applied.table)
    lines.send("results", applied.results)


WIDGET = Widget(
    id="predictions",
    name="Predictions",
    category="evaluate",
    icon="bullseye-arrow",
    description="See what trained models predict for each row, and where they are wrong.",
    keywords="apply classify probabilities",
    priority=20,
    inputs=(Input("data", Table, is_test=True), Input("models", Model, many=True)),
    outputs=(
        Output("predictions", Table),
        Output("results", Results, when_empty="“{node}” has no rows with a known target to score."),
    ),
    settings=PredictionsSettings,
    run=run,
    script=script,
)
