"""Fits on many resamples, as lines to draw over one another."""

from functools import partial

from satsuma.core.arrays import Floats
from satsuma.core.data.contours import polyline
from satsuma.core.data.splits import Split
from satsuma.core.evaluate.decomposing import bootstraps
from satsuma.core.explain.plane import Plane
from satsuma.core.fits import each_fit
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Learner

MOST_FITS = 20


def _lines(learner: Learner, plane: Plane, split: Split) -> Floats:
    model = learner.fit(plane.data.take(split.train))
    return (
        plane.mesh.borders(plane.probabilities(model))
        if model.classes
        else polyline(*plane.curve(model))
    )


@reused
def overlay(learner: Learner, plane: Plane, count: int, seed: int) -> list[Floats]:
    count = min(count, MOST_FITS)
    return list(
        each_fit(
            partial(_lines, learner, plane), bootstraps(plane.data, count, seed), count, plane.data
        )
    )
