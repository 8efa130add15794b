from typing import Annotated, NamedTuple

from satsuma.core import Learner, Table
from satsuma.core.evaluate.curves import Curve, learning_curve
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.evaluate.testing import Folds
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Titled, Widget
from satsuma.core.settings import Form, Seed, Settings
from satsuma.widgets.badges import about_rows
from satsuma.widgets.code import Code, core
from satsuma.widgets.scoring import for_each_learner, scores_caption
from satsuma.widgets.script import Script
from satsuma.widgets.targets import unlabelled_rows


class LearningSettings(Settings):
    folds: Folds = 5
    seed: Annotated[Seed, Form()] = 0


class Learning(NamedTuple):
    curves: dict[str, Curve]
    """By title."""
    metric: str


def run(settings: LearningSettings, data: Table, learners: dict[str, Titled[Learner]]) -> Result:
    rows, metric = data.labelled(), main_metric(data.require_target())
    curves, messages = for_each_learner(
        learners, lambda learner: learning_curve(learner, rows, settings.folds, settings.seed)
    )
    titled = {learners[key].title: curve for key, curve in curves.items()}
    last = {title: (c.train[-1].mean(), c.test[-1].mean()) for title, c in titled.items()}
    scores = {
        key: {"train": curve.mean_train, "test": curve.mean_test} for key, curve in curves.items()
    }
    return Result(
        caption=scores_caption(last, METRICS[metric]),
        summary={
            "score": metric,
            "rows": list(next(iter(curves.values())).values),
            "scores": scores,
        },
        messages=about_rows(rows) + messages + unlabelled_rows(data, "left out"),
        view=Learning(titled, metric),
    )


def script(
    lines: Script, settings: LearningSettings, data: Code, learners: dict[str, Code]
) -> None:
    for title in lines.result.view.curves:
        curve = lines.let("curve", core.learning_curve(learners[title], data, **dict(settings)))
        lines.show_of(title, rows=curve.values, train=curve.mean_train, test=curve.mean_test)


WIDGET = Widget(
    id="learning_curve",
    name="Learning Curve",
    category="evaluate",
    icon="trending-up",
    description="See whether more rows would help.",
    keywords="sample size more data overfitting",
    priority=65,
    inputs=(Input("data", Table), Input("learners", Learner, many=True)),
    settings=LearningSettings,
    run=run,
    script=script,
)
