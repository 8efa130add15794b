from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Results, SatsumaError, text
from satsuma.core.arrays import Ints
from satsuma.core.evaluate.confusion import OneAgainstRest
from satsuma.core.evaluate.thresholds import Sweep
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Widget
from satsuma.core.jobs import reused
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code
from satsuma.widgets.script import Script

_CURVES = {"roc": "ROC", "precision_recall": "Precision–recall"}


class ROCSettings(Settings):
    curve: Annotated[Literal["roc", "precision_recall"], Form(labels=_CURVES)] = Field(
        "roc", title="Curve", description="Precision–recall says more about a rare class."
    )
    positive: Annotated[str | None, Form()] = Field(
        None, title="Positive class", description="Unless chosen, the rarer of two, or the first."
    )
    threshold: Annotated[float, Form(slider=(0, 1), step=0.01)] = Field(
        0.5,
        ge=0,
        le=1,
        title="Threshold",
        description="A row is called positive at this probability or above.",
    )


class Curve(NamedTuple):
    title: str
    sweep: Sweep
    places: Ints
    auc: float
    average_precision: float


class Curves(NamedTuple):
    curves: list[Curve]
    counts: list[OneAgainstRest]
    kind: str
    threshold: float


@reused
def _curves(results: Results, positive: str) -> list[Curve]:
    curves = []
    for key, outcome in results.outcomes.items():
        sweep = results.roc(key, positive)
        curves.append(Curve(outcome.title, sweep, sweep.drawn_places(), *map(sweep.area, _CURVES)))
    return curves


def run(settings: ROCSettings, results: Results) -> Result:
    target, chooser = results.target, Chooser()
    if not target.is_categorical:
        raise SatsumaError(f"These curves need classes, and “{target.name}” is a number.")
    present = target.names(np.flatnonzero(np.bincount(results.actual))).tolist()
    if len(present) < 2:
        raise SatsumaError("These curves need tested rows of at least two classes.")
    usual = (
        results.focus_name
        if results.focus is not None and results.focus_name in present
        else present[0]
    )
    positive = chooser.choose("positive", settings.positive, present, usual)
    curves = _curves(results, positive)
    counts = [curve.sweep.counts(settings.threshold) for curve in curves]
    areas = [curve.auc if settings.curve == "roc" else curve.average_precision for curve in curves]
    scores = {
        key: {"auc": curve.auc, "average_precision": curve.average_precision, **one._asdict()}
        for key, curve, one in zip(results.outcomes, curves, counts, strict=True)
    }
    return Result(
        caption=("AUC " if settings.curve == "roc" else "AP ")
        + " · ".join(text.score(area, 2) for area in areas[:3]),
        summary={"positive": positive, "threshold": settings.threshold, "scores": scores},
        messages=chooser.messages,
        choices=chooser.choices,
        view=Curves(curves, counts, settings.curve, settings.threshold),
    )


def script(lines: Script, settings: ROCSettings, results: Code) -> None:
    for curve in lines.result.view.curves:
        roc = results.roc(curve.title, positive=lines.chosen("positive"))
        lines.show_of(curve.title, roc.scores(threshold=settings.threshold))


WIDGET = Widget(
    id="roc",
    name="ROC",
    category="evaluate",
    icon="chart-bell-curve-cumulative",
    description="Trade missed rows against false alarms, by moving the threshold.",
    keywords="auc precision recall curve sensitivity specificity",
    priority=55,
    inputs=(Input("results", Results),),
    settings=ROCSettings,
    run=run,
    script=script,
)
