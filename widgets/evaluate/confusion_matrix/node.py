from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from satsuma.core import Column, Results, SatsumaError, text
from satsuma.core.arrays import Ints, Mask
from satsuma.core.evaluate.confusion import OneAgainstRest
from satsuma.core.graph.result import Chooser, Message, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code
from satsuma.widgets.script import Script

MOST_CLASSES = 1_000
_SHOW = {"counts": "Counts", "of_actual": "Share of actual", "of_predicted": "Share of predicted"}


class ConfusionSettings(Settings):
    learner: Annotated[str | None, Form()] = Field(
        None, title="Learner", description="Whose predictions are counted; a node's ID."
    )
    show: Annotated[Literal["counts", "of_actual", "of_predicted"], Form(labels=_SHOW)] = Field(
        "counts", title="Show", description="Numbers of rows, or shares of a row or a column."
    )
    positive: Annotated[str | None, Form()] = Field(
        None, title="Positive class", description="The class that TP, FN, FP and TN refer to."
    )
    selection: tuple[tuple[str, str], ...] = Field(
        (), title="Selection", description="Cells, as pairs of actual and predicted class."
    )


class Confusion(NamedTuple):
    target: Column
    matrix: Ints
    selected: Mask
    positive: int
    counts: OneAgainstRest


def run(settings: ConfusionSettings, results: Results) -> Result:
    target, classes = results.target, results.target.values
    if not target.is_categorical:
        raise SatsumaError(f"A confusion matrix needs classes, and “{target.name}” is a number.")
    if len(classes) > MOST_CLASSES:
        raise SatsumaError(f"It shows up to {MOST_CLASSES:,} classes, not {len(classes):,}.")
    chooser = Chooser()
    titles = {key: outcome.title for key, outcome in results.outcomes.items()}
    key = chooser.choose("learner", settings.learner, titles, default=next(iter(titles)))
    positive = chooser.choose("positive", settings.positive, classes, classes[results.focus or 0])
    matrix, counts = results.confusion_matrix(key), results.against_rest(key, positive)
    if gone := sorted({name for cell in settings.selection for name in cell} - set(classes)):
        chooser.messages.append(
            Message(f"Selected, but not among the classes: {text.listed(gone)}.")
        )
    selected, table = results.rows_in_cells(key, settings.selection), results.only(key).to_table()
    wrong = len(table) - int(matrix.trace())
    return Result(
        caption=f"{wrong:,} of {len(table):,} wrong",
        summary={
            "classes": list(classes),
            "matrix": matrix.tolist(),
            "learner": key,
            "positive": {"class": positive, **counts._asdict()},
            "selected_rows": int(selected.sum()),
        },
        outputs=selection_outputs(table, selected),
        messages=chooser.messages,
        choices=chooser.choices,
        view=Confusion(
            target, matrix, results.cells(settings.selection), classes.index(positive), counts
        ),
    )


def script(lines: Script, settings: ConfusionSettings, results: Code) -> None:
    learner = lines.result.choices["learner"].options[lines.chosen("learner")]
    lines.show(
        classes=results.target.values,
        matrix=results.confusion_matrix(learner),
        positive=results.against_rest(learner, lines.chosen("positive")),
    )
    table = results.only(learner).to_table()
    lines.send_selection(table, results.rows_in_cells(learner, settings.selection))


WIDGET = Widget(
    id="confusion_matrix",
    name="Confusion Matrix",
    category="evaluate",
    icon="view-grid-outline",
    description="Count which classes are mistaken for which, and pick those rows.",
    keywords="errors precision recall misclassified",
    inputs=(Input("results", Results),),
    outputs=SELECTION_OUTPUTS,
    settings=ConfusionSettings,
    run=run,
    script=script,
)
