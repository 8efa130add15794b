from typing import Annotated, NamedTuple

from satsuma.core import Learner, Results, Table
from satsuma.core.evaluate.curves import Curve, TunedLearner, validation_curve
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.evaluate.testing import Folds, Scheme, evaluate
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Seed
from satsuma.widgets.badges import about_rows
from satsuma.widgets.scoring import both_scores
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
    best = curve.best(dial.form.flexibility)
    marked = sweep.place_of(settings.marker, best)
    at_marker = learner.with_setting(dial.name, values[marked])
    title = f"{dial.title} {sweep.names[marked]}"
    train, test = curve.train.mean(axis=1).tolist(), curve.test.mean(axis=1).tolist()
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
)
