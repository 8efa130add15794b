"""The rule that generated a table's target, which plots can show beside what a model learnt."""

from collections.abc import Callable
from typing import NamedTuple

from satsuma.core.arrays import Floats


class TrueRule(NamedTuple):
    features: tuple[str, ...]
    """The one or two columns that it reads."""
    target: str
    answer: Callable[..., Floats]
    """Given each feature: rows by classes, highest for the true class, or the number itself."""
    noise: float = 0.0
    """For a numeric target, the standard deviation of the noise on it."""
