from typing import Annotated, NamedTuple

from satsuma.core import Learner, Results, Table
from satsuma.core.evaluate.curves import Curve, TunedLearner, validation_curve
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.evaluate.testing import Folds, Scheme, evaluate
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Seed
from satsuma.widgets.badges import about_rows
from satsuma.widgets.code import Code, core
from satsuma.widgets.scoring import both_scores
from satsuma.widgets.script import Script
from satsuma.widgets.sweeps import Sweep, SweepSettings, choose_sweep
from satsuma.widgets.targets import unlabelled_rows


class CurveSettings(SweepSettings):
    folds: Folds = 5
    seed: Annotated[Seed, Form()] = 0


class Validation(NamedTuple):
    sweep: Sweep
    curve: Curve
    metric: str
    best: int
    marked: int


def run(settings: CurveSettings, data: Table, learner: Learner) -> Result:
    rows, chooser, folds, seed = data.labelled(), Chooser(), settings.folds, settings.seed
    sweep = choose_sweep(settings, learner, rows, chooser)
    (dial, values), metric = sweep, main_metric(rows.require_target())
    curve = validation_curve(learner, rows, dial.name, values, folds, seed)
    best = values.index(curve.best)
    marked = sweep.place_of(settings.marker, best)
    at_marker = learner.with_setting(dial.name, values[marked])
    title = f"{dial.title} {sweep.names[marked]}"
    train, test = curve.mean_train, curve.mean_test
    return Result(
        caption=both_scores(train[marked], test[marked], METRICS[metric]),
        summary={
            "setting": dial.name,
            "score": metric,
            "values": list(values),
            "train": train,
            "test": test,
            "best": values[best],
            "marker": values[marked],
        },
        outputs={
            "learner": at_marker,
            "best_learner": TunedLearner(
                learner=learner, setting=dial.name, values=values, folds=folds, seed=seed
            ),
            "results": evaluate(
                Scheme(folds=folds, seed=seed), rows, {"marker": (title, at_marker)}
            ),
        },
        messages=about_rows(rows) + chooser.messages + unlabelled_rows(data, "left out"),
        choices=chooser.choices,
        view=Validation(sweep, curve, metric, best, marked),
    )


def script(lines: Script, settings: CurveSettings, data: Code, learner: Code) -> None:
    view: Validation = lines.result.view
    setting, values = view.sweep.dial.name, view.sweep.in_script()
    folds = {"folds": settings.folds, "seed": settings.seed}
    curve = lines.let("curve", core.validation_curve(learner, data, setting, values, **folds))
    lines.show(values=curve.values, train=curve.mean_train, test=curve.mean_test, best=curve.best)
    if lines.uses("learner", "results"):
        marker = curve.best if settings.marker is None else view.sweep.values[view.marked]
        marked = lines.outputs["learner"] = lines.let(
            "marked", learner.with_setting(setting, marker)
        )
        title = lines.result.outputs["results"].outcomes["marker"].title
        lines.send("results", core.cross_validate(data, {title: marked}, **folds))
    tuned = core.TunedLearner(learner=learner, setting=setting, values=curve.values, **folds)
    lines.send("best_learner", tuned, "tuned")


WIDGET = Widget(
    id="validation_curve",
    name="Validation Curve",
    category="evaluate",
    icon="chart-multiline",
    description="Watch training and test scores part as a learner grows more flexible.",
    keywords="overfitting underfitting tune sweep hyperparameter depth",
    priority=60,
    inputs=(Input("data", Table), Input("learner", Learner)),
    outputs=(
        Output("learner", Learner),
        Output("best_learner", Learner),
        Output("results", Results),
    ),
    settings=CurveSettings,
    run=run,
    script=script,
)
