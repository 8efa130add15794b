from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Learner, SatsumaError, Table
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.explain.boundary import (
    MOST_POINTS,
    Boundary,
    boundary_of,
    drawn_rows,
    plane_and_test,
)
from satsuma.core.explain.lines import NO_LINES
from satsuma.core.explain.plane import Plane
from satsuma.core.graph.result import Chooser, Level, Message, Result
from satsuma.core.graph.widget import Input, Titled, Widget
from satsuma.core.settings import Form, Seed
from satsuma.widgets.badges import about_rows
from satsuma.widgets.code import Code, core
from satsuma.widgets.planes import PlaneSettings, choose_axes
from satsuma.widgets.scoring import for_each_learner, scores_caption
from satsuma.widgets.script import Script

MOST_LEARNERS = 12


class BoundarySettings(PlaneSettings):
    hold_out: Annotated[float | None, Form(slider=(0.05, 0.9), percent=True, when_on=0.3)] = Field(
        0.3, gt=0, lt=1, title="Test rows", description="The share that is kept out of training."
    )
    seed: Seed = 0
    true_rule: Annotated[bool, Form()] = Field(
        False, title="True rule", description="Draws the rule that generated the data."
    )


class Boundaries(NamedTuple):
    plane: Plane
    points: tuple[Table, Table]
    """The training and the test rows that are drawn."""
    drawn: dict[str, Boundary]
    """By title."""
    truth: Floats
    has_test_data: bool


def run(
    settings: BoundarySettings,
    data: Table,
    test_data: Table | None,
    learners: dict[str, Titled[Learner]],
) -> Result:
    if len(learners) > MOST_LEARNERS:
        raise SatsumaError(f"It draws up to {MOST_LEARNERS} learners, not {len(learners)}.")
    chooser = Chooser()
    x, y = choose_axes(data, settings, chooser)
    plane, test = plane_and_test(data, test_data, x, y, settings.hold_out or 0, settings.seed)
    found, failures = for_each_learner(learners, lambda one: boundary_of(one, plane, test))
    messages = (about_rows(plane.data, test) if len(test) else []) + chooser.messages + failures
    for key, one in found.items():
        messages += [Message(f"{learners[key].title}: {remark}") for remark in one.model.remarks]
    if max(len(plane.data), len(test)) > MOST_POINTS:
        messages.append(Message(f"Up to {MOST_POINTS:,} rows of each part are drawn.", Level.INFO))
    metric = main_metric(data.require_target())
    scores = {learners[key].title: (one.train_score, one.test_score) for key, one in found.items()}
    return Result(
        caption=scores_caption(scores, METRICS[metric]),
        summary={"x": x, "y": y, "scores": {k: one.summary() for k, one in found.items()}},
        messages=messages,
        choices=chooser.choices,
        view=Boundaries(
            plane,
            (drawn_rows(plane.data, plane), drawn_rows(test, plane)),
            {learners[key].title: one for key, one in found.items()},
            plane.true_lines() if settings.true_rule else NO_LINES,
            test_data is not None,
        ),
    )


def script(
    lines: Script,
    settings: BoundarySettings,
    data: Code,
    test_data: Code | None,
    learners: dict[str, Code],
) -> None:
    view: Boundaries = lines.result.view
    test: dict[str, object] = {"hold_out": settings.hold_out, "seed": settings.seed}
    test = test if test_data is None else {"test_data": test_data}
    for title in view.drawn:
        fit = core.decision_boundary(learners[title], data, view.plane.x, view.plane.y, **test)
        lines.show_of(title, lines.let("boundary", fit).summary())


WIDGET = Widget(
    id="decision_boundary",
    name="Decision Boundary",
    category="visualize",
    icon="vector-curve",
    description="See the regions, or the curve, that learners make of two features.",
    keywords="surface regions margin fit compare",
    priority=50,
    inputs=(
        Input("data", Table),
        Input("test_data", Table, required=False, is_test=True),
        Input("learners", Learner, many=True),
    ),
    settings=BoundarySettings,
    run=run,
    script=script,
)
