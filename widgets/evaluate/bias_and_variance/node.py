from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Learner, Table, text
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.decomposing import Parts, bias_and_variance
from satsuma.core.explain.boundary import drawn_rows
from satsuma.core.explain.overlay import overlay
from satsuma.core.explain.plane import Plane
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.jobs import current_job
from satsuma.core.settings import Form, Seed
from satsuma.widgets.badges import about_rows
from satsuma.widgets.code import Code, core
from satsuma.widgets.planes import PlaneSettings, choose_axes, why_not_drawn
from satsuma.widgets.script import Script
from satsuma.widgets.sweeps import Sweep, SweepSettings, choose_sweep
from satsuma.widgets.targets import unlabelled_rows


class BiasSettings(PlaneSettings, SweepSettings):
    resamples: Annotated[int, Form(slider=(10, 200))] = Field(
        40, ge=2, le=10_000, title="Resamples", description="Each is a bootstrap of the rows."
    )
    seed: Seed = 0


class Picture(NamedTuple):
    plane: Plane
    points: Table
    fits: list[Floats]
    truth: Floats


class Decomposed(NamedTuple):
    sweep: Sweep
    parts: Parts
    marked: int
    has_classes: bool
    picture: Picture | None


def run(settings: BiasSettings, data: Table, learner: Learner) -> Result:
    rows, chooser, picture = data.labelled(), Chooser(), None
    sweep = choose_sweep(settings, learner, rows, chooser)
    with current_job().part(0, 2):
        parts = bias_and_variance(
            learner, rows, sweep.dial.name, sweep.values, settings.resamples, settings.seed
        )
    marked = sweep.place_of(settings.marker, sweep.values.index(parts.best))
    at_marker = learner.with_setting(sweep.dial.name, sweep.values[marked])
    if not why_not_drawn(rows):
        plane = Plane.around(*choose_axes(rows, settings, chooser), rows)
        with current_job().part(1, 2):
            fits = overlay(at_marker, plane, settings.resamples, settings.seed)
        picture = Picture(plane, drawn_rows(rows, plane), fits, plane.true_lines())
    bias, variance = (text.number(part[marked], 2) for part in parts[:2])
    return Result(
        caption=f"bias {bias} · var {variance}",
        summary={
            "setting": sweep.dial.name,
            "values": list(sweep.values),
            "marker": sweep.values[marked],
            "bias": parts.bias.tolist(),
            "variance": parts.variance.tolist(),
            "noise": None if parts.noise is None else parts.noise.tolist(),
        },
        outputs={"learner": at_marker},
        messages=about_rows(rows) + chooser.messages + unlabelled_rows(data, "left out"),
        choices=chooser.choices,
        view=Decomposed(sweep, parts, marked, rows.require_target().is_categorical, picture),
    )


def script(lines: Script, settings: BiasSettings, data: Code, learner: Code) -> None:
    view: Decomposed = lines.result.view
    setting, values = view.sweep.dial.name, view.sweep.in_script()
    draws = {"resamples": settings.resamples, "seed": settings.seed}
    parts = lines.let("parts", core.bias_and_variance(learner, data, setting, values, **draws))
    lines.show(values=parts.values, bias=parts.bias, variance=parts.variance, noise=parts.noise)
    marker = parts.best if settings.marker is None else view.sweep.values[view.marked]
    lines.send("learner", learner.with_setting(setting, marker), "marked")


WIDGET = Widget(
    id="bias_and_variance",
    name="Bias and Variance",
    category="evaluate",
    icon="scale-balance",
    description="Fit many resamples, and see how much error is bias and how much is variance.",
    keywords="tradeoff decomposition bootstrap overfitting noise",
    priority=70,
    inputs=(Input("data", Table), Input("learner", Learner)),
    outputs=(Output("learner", Learner),),
    settings=BiasSettings,
    run=run,
    script=script,
)
