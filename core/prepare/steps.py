"""The steps. Each works on features alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from satsuma.core import text
from satsuma.core.arrays import Floats, finite
from satsuma.core.data import binning
from satsuma.core.data.changes import Change, Cut, Drop, Fill, Indicate, Rescale
from satsuma.core.data.column import Column, Kind
from satsuma.core.data.statistics import extremes, mean_and_deviation, typical
from satsuma.core.data.table import Table
from satsuma.core.memory import check_room
from satsuma.core.prepare.relevance import best_first, scores_by_bins, scores_for
from satsuma.core.settings import Form, Settings

_CUTTERS = {
    "width": binning.equal_width_cuts,
    "frequency": binning.equal_frequency_middles,
    "clustering": binning.clustered_cuts,
}
_BINNINGS = {"width": "Equal width", "frequency": "Equal frequency", "clustering": "Clustering"}
_SCALES = {"standard": "Mean 0, deviation 1", "range": "From 0 to 1"}


class Step(Settings, ABC):
    title: ClassVar[str]
    about: ClassVar[str]
    learns: ClassVar[bool] = True
    """Whether it takes anything from the rows' values."""

    @abstractmethod
    def fit(self, table: Table) -> Iterator[Change]: ...


class Impute(Step):
    title = "Impute"
    about = "Fills in missing values. A category gets the commonest one."

    step: Literal["impute"] = "impute"
    method: Annotated[
        Literal["mean", "median"], Form(labels={"mean": "The mean", "median": "The median"})
    ] = Field("mean", title="Fill numbers with", description="Of the rows that it is fitted on.")

    def fit(self, table: Table) -> Iterator[Change]:
        for feature in table.features:
            cells, by_mean = table[feature.name], feature.is_continuous and self.method == "mean"
            value = mean_and_deviation(cells)[0] if by_mean else typical(feature, cells)
            if not np.isnan(value):
                yield Fill(feature, (feature,), value)


class Scale(Step):
    title = "Scale"
    about = "Puts numbers on one scale, so that none outweighs the others."

    step: Literal["scale"] = "scale"
    method: Annotated[Literal["standard", "range"], Form(labels=_SCALES)] = Field(
        "standard", title="Scale to", description="A constant feature becomes 0."
    )

    def fit(self, table: Table) -> Iterator[Change]:
        for feature in filter(lambda one: one.is_continuous, table.features):
            if self.method == "standard":
                origin, unit = mean_and_deviation(table[feature.name])
            else:
                origin, highest = extremes(table[feature.name])
                unit = highest - origin
            yield Rescale(feature, (Column(feature.name),), origin, unit or 1)


class OneHot(Step):
    title = "One-hot"
    about = "Turns each category into a column of 0 and 1."
    learns = False

    step: Literal["one_hot"] = "one_hot"

    def fit(self, table: Table) -> Iterator[Change]:
        features = [feature for feature in table.features if feature.is_categorical]
        wanted = [f"{feature.name}={value}" for feature in features for value in feature.values]
        check_room(len(table), len(wanted), "categories", 8)
        taken = [column.name for column in table.columns]
        names = iter(text.unused_names(taken + wanted)[len(taken) :])
        for feature in features:
            yield Indicate(feature, tuple(map(Column, islice(names, len(feature.values)))))


class Discretize(Step):
    title = "Discretize"
    about = "Cuts numbers into ordered bins."

    step: Literal["discretize"] = "discretize"
    method: Annotated[Literal["width", "frequency", "clustering"], Form(labels=_BINNINGS)] = Field(
        "frequency", title="Bins of", description="Clustering is k-means on each feature alone."
    )
    bins: Annotated[int, Form(slider=(2, 12))] = Field(
        4, ge=2, le=100, title="Bins", description="A feature with few values gets fewer."
    )

    def fit(self, table: Table) -> Iterator[Change]:
        for feature in filter(lambda one: one.is_continuous, table.features):
            values = finite(table[feature.name])
            is_varied = len(values) and values.min() < values.max()
            cuts = np.unique(_CUTTERS[self.method](values, self.bins) if is_varied else [])
            made = replace(
                feature, kind=Kind.CATEGORICAL, values=_bin_names(feature, cuts), ordered=True
            )
            yield Cut(feature, (made,), tuple(cuts.tolist()))


def _bin_names(feature: Column, cuts: Floats) -> tuple[str, ...]:
    if len(cuts) == 0:
        return ("any",)
    for digits in (4, 7, 17):
        if len(set(shown := [feature.show(cut, digits) for cut in cuts])) == len(cuts):
            break
    between = (f"{low} to {high}" for low, high in pairwise(shown))
    return tuple(text.unused_names([f"≤ {shown[0]}", *between, f"> {shown[-1]}"]))


class KeepBest(Step):
    title = "Keep the best"
    about = "Keeps the features that say most about the target, as Rank does."

    step: Literal["keep_best"] = "keep_best"
    keep: Annotated[int, Form(slider=(1, 30))] = Field(
        5, ge=1, le=10**9, title="Features", description="By information gain, or by variance."
    )

    def fit(self, table: Table) -> Iterator[Change]:
        table, by = table.labelled(), scores_for(table.require_target())[0]
        scores = {name: one[by] for name, one in scores_by_bins(table, (by,)).items()}
        return (Drop(table.column(name), ()) for name in best_first(scores)[self.keep :])


STEPS = (Impute, Scale, OneHot, Discretize, KeepBest)
AnyStep = Annotated[Impute | Scale | OneHot | Discretize | KeepBest, Field(discriminator="step")]
