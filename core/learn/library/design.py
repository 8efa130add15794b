"""From a table to the plain matrix that a library's learner needs."""

import math
from collections import Counter
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats, Ints, check_room
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import NEW_CATEGORY, encode
from satsuma.core.data.statistics import extremes, mean_and_deviation, typical
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError

MOST_TERMS = 10_000
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _Categories(NamedTuple):
    feature: Column
    seen: Ints
    commonest: float


class _Scaling(NamedTuple):
    origin: Floats
    unit: Floats

    @classmethod
    def of(cls, columns: Floats) -> "_Scaling":
        origin, unit = np.array([*map(mean_and_deviation, columns)]).T[..., None]
        return cls(origin, np.where(unit > 0, unit, 1))

    def apply(self, columns: Floats) -> Floats:
        columns /= self.unit
        columns -= self.origin / self.unit  # a difference could overflow
        return columns


_AS_IT_IS = _Scaling(np.zeros(1), np.ones(1))


class Design:
    """Fitted on training rows. Numbers come first, then a column of 0 and 1 for each category.

    A missing value becomes the mean or the commonest category, and an infinity the furthest
    value in training. A feature with only one value is left out.
    """

    def __init__(self, data: Table, scale: bool, degree: int = 1) -> None:
        self.is_scaled, self.numbers, self.categories = scale, list[Column](), list[_Categories]()
        facts = []
        for feature in data.features:
            cells = data[feature.name]
            if feature.is_categorical:
                seen = np.flatnonzero(np.bincount(cells + 1)[1:])
                self.categories += [_Categories(feature, seen, typical(feature, cells))] * (
                    len(seen) > 1
                )
            elif (ends := extremes(cells))[0] < ends[1]:
                self.numbers.append(feature)
                facts.append((*ends, mean_and_deviation(cells)[0]))
        self._low, self._high, self._mean = np.reshape(facts, (-1, 3)).T[..., None]
        self._products = _products(len(self.numbers), degree)
        self.width = len(self.numbers) + len(self._products)
        self.width += sum(len(one.seen) for one in self.categories)
        check_room(len(data), self.width, "encoded columns")
        self._of_numbers = self._of_terms = _AS_IT_IS
        if scale and self.numbers:
            self._of_numbers = _Scaling.of(self._filled(data))
        if scale and self._products:  # powers of a scaled number are no longer on one scale
            self._of_terms = _Scaling.of(self._numeric(data))

    @property
    def names(self) -> list[str]:
        names = [feature.name for feature in self.numbers]
        products = [
            " × ".join(
                names[at] + (str(power).translate(_RAISED) if power > 1 else "")
                for at, power in Counter(product).items()
            )
            for product in self._products
        ]
        ones = [f"{f.name} = {f.values[code]}" for f, seen, _ in self.categories for code in seen]
        return names + products + ones

    def matrix(self, table: Table) -> Floats:
        """Rows by `names`."""
        check_room(len(table), self.width, "encoded columns")
        numeric, matrix = self._numeric(table), np.zeros((len(table), self.width))
        matrix[:, : len(numeric)], start = numeric.T, len(numeric)
        for one, places in zip(self.categories, self._places(table), strict=True):
            rows = np.flatnonzero(places >= 0)
            matrix[rows, start + places[rows]] = 1
            start += len(one.seen)
        return matrix

    def _numeric(self, table: Table) -> Floats:
        """The numbers and their products, by rows."""
        numbers = self._of_numbers.apply(self._filled(table))
        if not self._products:
            return numbers
        products = (numbers[list(product)].prod(axis=0) for product in self._products)
        return self._of_terms.apply(np.vstack([numbers, *products]))

    def _places(self, table: Table) -> list[Ints]:
        """For each categorical feature, each row's place among the seen values, or else -1."""
        found = []
        for feature, seen, commonest in self.categories:
            place_of_code = np.full(len(feature.values) - NEW_CATEGORY, -1)
            place_of_code[seen] = np.arange(len(seen))
            codes = np.nan_to_num(encode(table, [feature])[0], nan=commonest)
            found.append(place_of_code[codes.astype(np.intp)])
        return found

    def _filled(self, table: Table) -> Floats:
        cells = encode(table, self.numbers)
        if not np.isfinite(cells).all():
            np.copyto(cells, self._mean, where=np.isnan(cells))
            np.copyto(cells, np.where(cells > 0, self._high, self._low), where=np.isinf(cells))
        return cells


def _products(numbers: int, degree: int) -> list[tuple[int, ...]]:
    if degree > 1 and (terms := math.comb(numbers + degree, degree) - 1) > MOST_TERMS:
        raise SatsumaError(
            f"Degree {degree} on {numbers:,} features has {terms:,} terms."
            f" The limit is {MOST_TERMS:,}."
        )
    powers = range(2, degree + 1)
    return [one for power in powers for one in combinations_with_replacement(range(numbers), power)]
