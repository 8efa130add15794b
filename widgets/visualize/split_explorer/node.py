from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Learner, SatsumaError, Table, text
from satsuma.core.explain.splits import Division, Judge, Scan, scan_features
from satsuma.core.graph.result import Choice, Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.learn.tree.learner import Criterion
from satsuma.core.learn.tree.rules import Condition
from satsuma.core.settings import Form, Settings
from satsuma.widgets.targets import unlabelled_rows


class SplitSettings(Settings):
    criterion: Criterion = "entropy"
    feature: str | None = Field(None, title="Feature", description="Unless chosen, the best.")
    threshold: float | None = Field(
        None, title="Threshold", description="For a number. Unless chosen, the best."
    )
    categories: Annotated[tuple[str, ...], Form()] = Field(
        (), title="First branch", description="For categories. Unless chosen, the best."
    )


class Splits(NamedTuple):
    data: Table
    criterion: str
    scans: list[Scan]
    scan: Scan
    division: Division


def run(settings: SplitSettings, data: Table) -> Result:
    rows, chooser = Learner.training_rows(data), Chooser()
    judge, scans = Judge(rows, settings.criterion), scan_features(rows, settings.criterion)
    if not scans:
        raise SatsumaError(
            "No split can gain anything: the rows have one answer, or are all alike."
        )
    by_name = {scan.feature.name: scan for scan in scans}
    scan = by_name[
        chooser.choose("feature", settings.feature, list(by_name), scans[0].feature.name)
    ]
    feature, cut = scan.feature, scan.best
    is_meant = settings.feature in (None, feature.name)
    if feature.is_categorical:
        chooser.choices["categories"] = Choice({value: value for value in feature.values}, "")
        codes = frozenset(
            at for at, name in enumerate(feature.values) if name in settings.categories
        )
        cut = Condition(feature, False, codes=codes) if codes and is_meant else cut
    elif settings.threshold is not None and is_meant:
        cut = Condition(feature, False, high=settings.threshold)
    division = judge.divide(cut)
    return Result(
        caption=f"gain {text.number(division.gain, 3)}",
        summary={
            "split": f"{feature.name} {division.condition.test()}",
            "rows": division.sizes.tolist(),
            "impurities": division.impurities.tolist(),
            "gain": division.gain,
            "best": {s.feature.name: {"split": s.best.test(), "score": s.worth} for s in scans},
        },
        outputs={
            "first": rows.take(division.goes_first),
            "second": rows.take(~division.goes_first),
        },
        messages=chooser.messages + unlabelled_rows(data, "left out"),
        choices=chooser.choices,
        view=Splits(rows, judge.criterion, scans, scan, division),
    )


WIDGET = Widget(
    id="split_explorer",
    name="Split Explorer",
    category="visualize",
    icon="content-cut",
    description="Try every split that a tree could make, and see the gain worked out.",
    keywords="threshold impurity entropy gini information gain",
    priority=65,
    inputs=(Input("data", Table),),
    outputs=(Output("first", Table), Output("second", Table)),
    settings=SplitSettings,
    run=run,
)
