"""Principal components, and the matrix that they and clusters are found in."""

from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.changes import FittedStep
from satsuma.core.data.column import Column, Role
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.jobs import reused
from satsuma.core.learn.library.adapter import in_the_library
from satsuma.core.learn.library.design import Design
from satsuma.core.libraries import library

COMPARED_COMPONENTS = 20


class Components(NamedTuple):
    names: list[str]
    weights: Floats
    """Components by names."""
    shares: Floats
    """Of the variance."""
    scores: Floats
    """Rows by components."""


def encoded(table: Table, scale: bool) -> tuple[list[str], Floats]:
    """The features as a learner gets them, and their names."""
    with np.errstate(all="ignore"):
        if len(table) < 2 or (design := Design.of(table, scale)).width == 0:
            raise SatsumaError("This needs a feature whose values differ between rows.")
        return design.names, design.matrix(table)


def components_of(names: list[str], x: Floats, most: int) -> Components:
    with in_the_library("fit"):
        analysis = library("sklearn.decomposition").PCA(min(most, *x.shape), random_state=0)
        scores = analysis.fit_transform(x)
    return Components(names, analysis.components_, analysis.explained_variance_ratio_, scores)


@reused
def principal_components(table: Table, scale: bool, most: int) -> Components:
    return components_of(*encoded(table, scale), most)


class Projection(NamedTuple):
    data: Table
    """The rows, with the components in place of their features."""
    components: Table
    """Each feature's weights."""
    shares: Floats
    """Of the variance, also for some components that were not kept."""

    @property
    def variance(self) -> list[float]:
        return [float(share) for share in self.shares[: len(self.data.features)]]


def pca(table: Table, components: int = 2, scale: bool = True) -> Projection:
    """There are fewer components where the data have no more."""
    found = principal_components(table, scale, max(components, COMPARED_COMPONENTS))
    names = [f"PC{number + 1}" for number in range(min(components, len(found.shares)))]
    others = table.keep_columns(c.name for c in table.columns if c.role is not Role.FEATURE)
    projected = others.with_columns(zip(map(Column, names), found.scores.T.copy(), strict=False))
    return Projection(
        projected.with_history((*table.history, FittedStep("PCA", table.ids))),
        Table.listing({"feature": found.names}, dict(zip(names, found.weights, strict=False))),
        found.shares,
    )
