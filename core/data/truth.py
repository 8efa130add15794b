"""The rule that generated a table's target, which plots can show beside what a model learnt."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.contours import Mesh, polyline

_STEPS = 120


@dataclass(frozen=True)
class TrueRule:
    features: tuple[str, ...]
    """The one or two columns that it reads."""
    target: str
    answer: Callable[..., Floats] = field(compare=False)
    """Given each feature: rows by classes, highest for the true class, or the number itself."""
    noise: float = 0.0
    """For a numeric target, the standard deviation of the noise on it."""

    def lines(self, x: str, y: str, bounds: tuple[float, float, float, float]) -> Floats:
        """Its borders, or its curve, on a plot of those columns. No lines on others."""
        mesh = Mesh.over(bounds, _STEPS)
        if (x, y) == (*self.features, self.target):
            return polyline(mesh.xs, self.answer(mesh.xs))
        if {x, y} == set(self.features) and x != y:
            points = dict(zip((x, y), mesh.points(), strict=True))
            return mesh.borders(self.answer(*(points[name] for name in self.features)))
        return np.zeros((0, 4))
