from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.data.changes import FittedStep
from satsuma.core.evaluate.ranking import FeatureScore, score_features
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.prepare.relevance import best_first, scores_for
from satsuma.core.settings import Form, Settings


class RankSettings(Settings):
    sort_by: Literal["info_gain", "gain_ratio", "gini", "variance"] = Field(
        "info_gain", title="Sort by", description="A numeric target always uses variance."
    )
    method: Annotated[
        Literal["bins", "best_cut"],
        Form(labels={"bins": "Four bins", "best_cut": "Best cut, as in a tree"}),
    ] = Field(
        "bins",
        title="Divide features by",
        description="Four bins of equal size (or each category), or a tree's best split in two.",
    )
    keep: Annotated[int | None, Form(slider=(1, 30), when_on=5, clears=("picked",))] = Field(
        5, ge=0, le=10**9, title="Keep the best", description="How many features to send on."
    )
    picked: tuple[str, ...] | None = Field(
        None, title="Picked", description="Features chosen by hand, in place of the best."
    )


class Ranking(NamedTuple):
    scores: dict[str, dict[str, FeatureScore]]
    """Best first."""
    names: tuple[str, ...]
    sort_by: str
    kept: frozenset[str]


def run(settings: RankSettings, data: Table) -> Result:
    unsorted = score_features(data, settings.method == "best_cut")
    names = scores_for(data.require_target())
    sort_by = settings.sort_by if settings.sort_by in names else names[0]
    order = best_first({feature: one[sort_by].value for feature, one in unsorted.items()})
    scores = {feature: unsorted[feature] for feature in order}
    chosen = frozenset(order[: settings.keep] if settings.picked is None else settings.picked)
    kept = [feature for feature in order if feature in chosen]
    messages = []
    if gone := [f"“{name}”" for name in settings.picked or () if name not in scores]:
        messages.append(Message(f"Picked, but not among the features: {text.listed(gone)}."))
    others = [column.name for column in data.columns if column.role is not Role.FEATURE]
    values = {f: {name: scores[f][name].value for name in names} for f in order}
    summary: dict[str, object] = {"scores": values, "kept": kept}
    if settings.method == "best_cut":
        summary["cuts"] = {f: cut.test() for f in order if (cut := scores[f][sort_by].cut)}
    score_table = Table.from_columns(
        [(Column("feature", Kind.TEXT, Role.META), np.array(order, object))]
        + [(Column(name), np.array([values[f][name] for f in order])) for name in names]
    )
    reduced = data.keep_columns(kept + others)
    if settings.picked is None and len(kept) < len(order):
        reduced = reduced.with_history((*data.history, FittedStep("Rank", data.labelled().ids)))
    return Result(
        caption=f"best: {order[0]}",
        summary=summary,
        outputs={"reduced": reduced, "scores": score_table},
        messages=messages,
        view=Ranking(scores, names, sort_by, frozenset(kept)),
    )


WIDGET = Widget(
    id="rank",
    name="Rank",
    category="transform",
    icon="sort-descending",
    description="Score each feature by what it says about the target, and keep the best.",
    keywords="information gain gini ratio feature selection importance",
    priority=60,
    inputs=(Input("data", Table),),
    outputs=(Output("reduced", Table), Output("scores", Table)),
    settings=RankSettings,
    run=run,
)
