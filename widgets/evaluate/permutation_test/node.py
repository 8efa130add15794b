from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Learner, Table, text
from satsuma.core.evaluate.chance import Permutations, permutation_test
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.evaluate.testing import Folds
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Widget
from satsuma.core.settings import Form, Seed, Settings
from satsuma.widgets.badges import about_rows
from satsuma.widgets.code import Code, core
from satsuma.widgets.script import Script
from satsuma.widgets.targets import unlabelled_rows


class PermutationSettings(Settings):
    permutations: Annotated[int, Form(slider=(20, 1_000), logarithmic=True)] = Field(
        100, ge=1, le=100_000, title="Shuffles", description="p cannot fall below 1 in this many."
    )
    folds: Folds = 5
    seed: Annotated[Seed, Form()] = 0


class Tested(NamedTuple):
    found: Permutations
    metric: str


def run(settings: PermutationSettings, data: Table, learner: Learner) -> Result:
    rows, metric = data.labelled(), main_metric(data.require_target())
    found = permutation_test(learner, rows, settings.permutations, settings.folds, settings.seed)
    return Result(
        caption=f"{METRICS[metric].show(found.real, 2)}, {text.p_value(found.p_value)}",
        summary={
            metric: found.real,
            "shuffled_mean": float(found.shuffled.mean()),
            "p_value": found.p_value,
        },
        messages=about_rows(rows) + unlabelled_rows(data, "left out"),
        view=Tested(found, metric),
    )


def script(lines: Script, settings: PermutationSettings, data: Code, learner: Code) -> None:
    found = lines.let("luck", core.permutation_test(learner, data, **dict(settings)))
    real = {lines.result.view.metric: found.real}
    lines.show(**real, shuffled_mean=found.shuffled.mean(), p_value=found.p_value)


WIDGET = Widget(
    id="permutation_test",
    name="Permutation Test",
    category="evaluate",
    icon="dice-multiple-outline",
    description="Check whether a score beats those that shuffled targets get by luck.",
    keywords="significance p-value chance randomization",
    priority=75,
    inputs=(Input("data", Table), Input("learner", Learner)),
    settings=PermutationSettings,
    run=run,
    script=script,
)
