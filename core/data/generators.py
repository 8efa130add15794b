"""Made-up tables whose true rule is known. Saved results depend on the order of the draws."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.noise import random_features
from satsuma.core.data.table import Table
from satsuma.core.data.truth import TrueRule

_XY, _BARS = ("x", "y"), ("left bar", "right bar")
_CURVE_POINTS = 150
_RARE_SHARE, _RARE_FROM = 0.001, 3.09  # that share of a standard normal lies above this
_EQUAL_WITHIN = 0.5


class Recipe(NamedTuple):
    rows: int
    noise: float
    classes: int
    features: int
    random: Generator

    def labels(self, classes: int = 2) -> Ints:
        """As even as the rows allow."""
        return self.random.permutation(self.rows) % classes

    def blurred(self, points: Floats, scale: float = 1) -> Floats:
        return points + self.random.normal(size=points.shape) * self.noise * scale


def _classes(labels: Ints, count: int = 2) -> tuple[Column, Array]:
    return Column("class", Kind.CATEGORICAL, Role.TARGET, tuple("ABCDEFG"[:count])), labels


def _plane(
    points: Floats,
    target: tuple[Column, Array],
    answer: Callable[..., Floats],
    names: Sequence[str] = _XY,
) -> Table:
    features = [(Column(name), cells.round(4)) for name, cells in zip(names, points, strict=True)]
    return Table.from_columns([*features, target], TrueRule(tuple(names), target[0].name, answer))


def _by_sign(margin: Callable[[Floats, Floats], Floats]) -> Callable[..., Floats]:
    """The first class where the margin is positive."""
    return lambda x, y: margin(x, y)[:, None] * np.array([1.0, 0.0])


Curve = Callable[[Ints, Floats], Array]
"""A class' line, as complex numbers, along a parameter from 0 to 1."""


def _along(curve: Curve, recipe: Recipe, classes: int = 2, scale: float = 1) -> Table:
    """Points on each class' line, blurred. The true class is that of the nearest line."""
    labels = recipe.labels(classes)
    exact = curve(labels, recipe.random.random(recipe.rows))
    steps = np.linspace(0, 1, _CURVE_POINTS)
    lines = [np.unique(curve(np.full(len(steps), label), steps)) for label in range(classes)]

    def answer(x: Floats, y: Floats) -> Floats:
        return -np.column_stack(
            [np.abs((x + 1j * y)[:, None] - line).min(axis=1) for line in lines]
        )

    points = recipe.blurred(np.array([exact.real, exact.imag]), scale)
    return _plane(points, _classes(labels, classes), answer)


def _moon(label: Ints, along: Floats) -> Array:
    arc = np.exp(1j * np.pi * along)
    return np.asarray(np.where(label, 1 + 0.5j - arc, arc))


def _circle(label: Ints, along: Floats) -> Array:
    return np.asarray((1 - label / 2) * np.exp(2j * np.pi * along))


def _spiral(label: Ints, along: Floats) -> Array:
    radius = np.sqrt(0.01 + 0.99 * along)  # which spreads the points evenly along the arm
    return np.asarray(radius * np.exp(1j * np.pi * (3 * radius + label)))


def _blobs(recipe: Recipe) -> Table:
    count = recipe.classes
    return _along(lambda label, _: np.exp(2j * np.pi * (label + 0.25) / count), recipe, count)


def _ruled(
    margin: Callable[[Floats, Floats], Floats],
    exact: Floats,
    recipe: Recipe,
    names: Sequence[str],
    scale: float,
) -> Table:
    labels = (margin(*exact) <= 0).astype(int)
    return _plane(recipe.blurred(exact, scale), _classes(labels), _by_sign(margin), names)


def _xor(recipe: Recipe) -> Table:
    return _ruled(np.multiply, recipe.random.uniform(-1, 1, (2, recipe.rows)), recipe, _XY, 1)


def _bars(margin: Callable[[Floats, Floats], Floats], recipe: Recipe) -> Table:
    return _ruled(margin, recipe.random.uniform(0, 10, (2, recipe.rows)).round(4), recipe, _BARS, 5)


def _equal_bars(recipe: Recipe) -> Table:
    """Half of the pairs are equal, and the others clearly are not."""
    left, gap = recipe.random.uniform(0, 10, recipe.rows), recipe.random.uniform(1, 9, recipe.rows)
    exact = np.array([left, (left + gap * recipe.labels()) % 10])
    return _ruled(lambda a, b: _EQUAL_WITHIN - np.abs(a - b), exact, recipe, _BARS, 5)


def _curve(recipe: Recipe) -> Table:
    def answer(x: Floats) -> Floats:
        return np.asarray(np.sin(2 * np.pi * x))

    x = recipe.random.random(recipe.rows).round(4)
    columns = [
        (Column("x"), x),
        (Column("y", role=Role.TARGET), recipe.blurred(answer(x)).round(4)),
    ]
    return Table.from_columns(columns, TrueRule(("x",), "y", answer, recipe.noise))


def _pure_noise(recipe: Recipe) -> Table:
    target = _classes(recipe.labels())
    return Table.from_columns(
        [*random_features(recipe.rows, recipe.features, recipe.random), target]
    )


def _rare(recipe: Recipe) -> Table:
    exact = recipe.random.normal(size=(2, recipe.rows))
    labels = np.zeros(recipe.rows, int)
    labels[np.argsort(-exact[0])[: max(round(recipe.rows * _RARE_SHARE), 1)]] = 1
    target = Column("class", Kind.CATEGORICAL, Role.TARGET, ("common", "rare"))
    return _plane(recipe.blurred(exact), (target, labels), _by_sign(lambda x, _: _RARE_FROM - x))


def _students(recipe: Recipe) -> Table:
    """Passing takes study and sleep. The ID has nothing to do with it."""

    def shortfall(studied: Floats, slept: Floats) -> Floats:
        return np.asarray(17 - 1e-9 - studied - slept)

    random, rows = recipe.random, recipe.rows
    studied, slept = random.uniform(0, 20, rows).round(1), random.uniform(4, 10, rows).round(1)
    passed = recipe.blurred(shortfall(studied, slept), 10) <= 0
    ids = tuple(f"S{number}" for number in range(1001, 1001 + rows))
    columns: list[tuple[Column, Array]] = [
        (Column("student ID", Kind.CATEGORICAL, values=ids), np.arange(rows)),
        (Column("hours studied"), studied),
        (Column("hours slept"), slept),
        (Column("passed", Kind.CATEGORICAL, Role.TARGET, ("no", "yes")), passed),
    ]
    rule = TrueRule(("hours studied", "hours slept"), "passed", _by_sign(shortfall))
    return Table.from_columns(columns, rule)


class Shape(NamedTuple):
    title: str
    about: str
    make: Callable[[Recipe], Table]
    rows: int = 300
    noise: float = 0


SHAPES = {
    "moons": Shape(
        "Moons", "Two half circles that hook into each other.", partial(_along, _moon), noise=0.2
    ),
    "circles": Shape("Circles", "One ring inside another.", partial(_along, _circle), noise=0.1),
    "xor": Shape(
        "XOR", "A where x and y have the same sign. Neither says anything alone.", _xor, noise=0.05
    ),
    "blobs": Shape("Blobs", "A round cloud for each class.", _blobs, noise=0.5),
    "spirals": Shape(
        "Spirals",
        "Two arms that wind around each other.",
        partial(_along, _spiral, scale=0.5),
        400,
        0.08,
    ),
    "curve": Shape("A noisy curve", "y is one wave of a sine, plus noise.", _curve, 30, 0.25),
    "noise": Shape("Pure noise", "No feature has anything to do with the class.", _pure_noise, 100),
    "bars_less": Shape(
        "Bars: left < right",
        "A where the left bar is the shorter.",
        partial(_bars, lambda a, b: b - a),
        100,
    ),
    "bars_equal": Shape(
        "Bars: left = right", "A where the bars are equal. No line can say that.", _equal_bars, 100
    ),
    "bars_sum": Shape(
        "Bars: square of the sum",
        "A where (left + right)² ≤ 100, which no data can tell from left + right ≤ 10.",
        partial(_bars, lambda a, b: 10 + 1e-9 - a - b),
        100,
    ),
    "rare": Shape(
        "9,990 against 10",
        "One row in a thousand is rare: those with the highest x.",
        _rare,
        10_000,
        0.3,
    ),
    "students": Shape(
        "Students with an ID",
        "Passing takes 17 hours of study and sleep. The ID says nothing.",
        _students,
        60,
        0.3,
    ),
}
