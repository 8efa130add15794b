from typing import NamedTuple

from pydantic import Field

from satsuma.core import Learner, Results, Table
from satsuma.core.evaluate.scores import METRICS
from satsuma.core.evaluate.testing import METHODS, Scheme, evaluate
from satsuma.core.graph.request import InputNeededError
from satsuma.core.graph.result import Chooser, Message, Result
from satsuma.core.graph.widget import Input, Output, Titled, Widget
from satsuma.widgets.scoring import scores_caption
from satsuma.widgets.targets import TargetClass, offer_target_class, unlabelled_rows


class ScoreSettings(Scheme):
    target_class: TargetClass = None
    chart: str | None = Field(None, title="Chart", description="The score that the chart shows.")


class ScoreView(NamedTuple):
    results: Results
    chart: str


def run(
    settings: ScoreSettings,
    data: Table,
    test_data: Table | None,
    learners: dict[str, Titled[Learner]],
) -> Result:
    on_test_data = settings.method == "test_data"
    if on_test_data and test_data is None:
        raise InputNeededError("Connect test data, or choose another method.")
    scheme = Scheme(**settings.model_dump(include=set(Scheme.model_fields)))
    results = evaluate(scheme, data, learners, test_data, settings.target_class)

    chooser, main = Chooser(), results.metrics[0]
    offer_target_class(chooser, settings.target_class, results)
    chart = chooser.choose("chart", settings.chart, results.metrics, default=main)
    messages = chooser.messages + unlabelled_rows(data, "left out")
    messages += [Message(f"{learners[key].title}: {why}") for key, why in results.failures.items()]
    if test_data and on_test_data:
        messages += unlabelled_rows(test_data, "left out of the test")
    elif test_data:
        messages.append(
            Message(f"The test data go unused: the method is “{METHODS[settings.method]}”.")
        )
    summary: dict[str, object] = {"scores": results.scores}
    if results.target.is_categorical:
        summary["scores_refer_to"] = results.focus_name
    both = {o.title: (o.train_score(main), o.scores[main]) for o in results.outcomes.values()}
    return Result(
        caption=scores_caption(both, METRICS[main]),
        summary=summary,
        outputs={"results": results, "predictions": results.to_table()},
        messages=messages,
        choices=chooser.choices,
        view=ScoreView(results, chart),
    )


WIDGET = Widget(
    id="test_and_score",
    name="Test and Score",
    category="evaluate",
    icon="clipboard-check-outline",
    description="Train learners on some rows, and score them on rows that they have not seen.",
    keywords="cross validation cross-validation cv accuracy auc compare",
    priority=10,
    inputs=(
        Input("data", Table),
        Input("test_data", Table, required=False, is_test=True, sets={"method": "test_data"}),
        Input("learners", Learner, many=True),
    ),
    outputs=(Output("results", Results), Output("predictions", Table)),
    settings=ScoreSettings,
    run=run,
)
