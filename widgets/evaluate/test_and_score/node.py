from typing import Literal, NamedTuple

from pydantic import Field

from satsuma.core import Learner, Results, Table, compare, spread, text
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.chance import LEVEL, scores_of_random_splits
from satsuma.core.evaluate.scores import METRICS
from satsuma.core.evaluate.testing import METHODS, Scheme, evaluate
from satsuma.core.graph.request import InputNeededError
from satsuma.core.graph.result import Chooser, Message, Result
from satsuma.core.graph.widget import Input, Output, Titled, Widget
from satsuma.widgets.badges import about_rows, about_scores
from satsuma.widgets.code import Code, changed, core, made
from satsuma.widgets.scoring import for_each_learner, scores_caption
from satsuma.widgets.script import Script
from satsuma.widgets.targets import TargetClass, offer_target_class, unlabelled_rows


class ScoreSettings(Scheme):
    target_class: TargetClass = None
    chart: str | None = Field(None, title="Chart", description="The score that the chart shows.")
    show: Literal["scores", "luck", "fit"] = Field(
        "scores",
        title="Show",
        description="The scores, those of 100 random splits, or predicted against actual numbers.",
    )


class ScoreView(NamedTuple):
    results: Results
    chart: str
    verdict: str
    luck: dict[str, Floats]
    """By title. Empty unless it is shown."""


def _compare(results: Results) -> tuple[str, dict[str, object]]:
    """The best learner against each other one, and in words against the next best."""
    best, p_values = compare(results)
    runner_up, p = next(iter(p_values.items()))
    if p is None:
        return "", {}
    first, second = results.outcomes[best], results.outcomes[runner_up].title
    verdict = (
        f"{first.title} really beats {second}"
        if p < LEVEL
        else f"{first.title} and {second} differ no more than luck allows"
    )
    return f"{verdict} ({text.p_value(p)}).", {"comparison": {"best": best, "p_values": p_values}}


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
    results, rows = (
        evaluate(scheme, data, learners, test_data, settings.target_class),
        data.labelled(),
    )
    chooser, main = Chooser(), results.metrics[0]
    offer_target_class(chooser, settings.target_class, results)
    chart = chooser.choose("chart", settings.chart, results.metrics, default=main)
    messages = about_rows(
        rows, results.data if settings.method in ("train_data", "test_data") else None
    )
    messages = messages + about_scores(results, learners) + chooser.messages
    messages += unlabelled_rows(data, "left out")
    messages += [Message(f"{learners[key].title}: {why}") for key, why in results.failures.items()]
    messages += [
        Message(f"{o.title}: {why}") for o in results.outcomes.values() for why in o.remarks
    ]
    if test_data and on_test_data:
        messages += unlabelled_rows(test_data, "left out of the test")
    elif test_data:
        messages.append(
            Message(f"The test data go unused: the method is “{METHODS[settings.method]}”.")
        )
    can_compare = len(results.outcomes) > 1 and settings.method != "train_data"
    verdict, comparison = _compare(results) if can_compare else ("", {})
    summary: dict[str, object] = {
        "scores": results.scores,
        "baseline": results.baseline,
        **comparison,
    }
    if results.target.is_categorical:
        summary["scores_refer_to"] = results.focus_name
    luck: dict[str, Floats] = {}
    if settings.show == "luck":
        how = settings.train_size, settings.stratify, settings.seed
        tested = {key: learners[key] for key in results.outcomes}
        luck, failures = for_each_learner(
            tested, lambda one: scores_of_random_splits(one, rows, *how)
        )
        messages += failures
        summary["random_splits"] = {key: spread(one) for key, one in luck.items()}
    both = {o.title: (o.train_score(main), o.scores[main]) for o in results.outcomes.values()}
    return Result(
        caption=scores_caption(both, METRICS[main]),
        summary=summary,
        outputs={"results": results, "predictions": results.to_table()},
        messages=messages,
        choices=chooser.choices,
        view=ScoreView(
            results, chart, verdict, {learners[k].title: one for k, one in luck.items()}
        ),
    )


def script(
    lines: Script,
    settings: ScoreSettings,
    data: Code,
    test_data: Code | None,
    learners: dict[str, Code],
) -> None:
    view: ScoreView = lines.result.view
    tested = {outcome.title: learners[outcome.title] for outcome in view.results.outcomes.values()}
    options: dict[str, object] = {"test_data": test_data} if settings.method == "test_data" else {}
    options |= {} if settings.target_class is None else {"target_class": settings.target_class}
    call = made(settings).test(data, tested, **options)
    if settings.method == "cross_validation" and not options:
        scheme = changed(settings, Scheme, "folds", "seed")
        of_folds = {name: scheme[name] for name in ("folds", "seed", "stratify") if name in scheme}
        call = core.cross_validate(data, tested, **of_folds)
    results = lines.outputs["results"] = lines.let("results", call)
    comparison = {"comparison": core.compare(results)} if view.verdict else {}
    lines.show(scores=results.scores, baseline=results.baseline, **comparison)
    for title in view.luck:
        how = settings.train_size, settings.stratify, settings.seed
        lines.show_of(title, core.spread(core.scores_of_random_splits(tested[title], data, *how)))
    lines.send("predictions", results.to_table())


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
    script=script,
)
