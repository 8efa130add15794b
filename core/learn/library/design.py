"""From a table to the plain matrix that a library's learner needs."""

import functools
import math
from collections import Counter
from itertools import combinations_with_replacement

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import NEW_CATEGORY, encode
from satsuma.core.data.statistics import extremes, mean_and_deviation, typical
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.learn.stored import Stored, StoredFloats, StoredInts
from satsuma.core.memory import check_room

MOST_TERMS = 10_000
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _Categories(Stored):
    feature: Column
    seen: StoredInts
    commonest: float


class _Scaling(Stored):
    origin: StoredFloats
    unit: StoredFloats

    @classmethod
    def of(cls, columns: Floats) -> "_Scaling":
        origin, unit = np.array([*map(mean_and_deviation, columns)]).T[..., None]
        return cls(origin=origin, unit=np.where(unit > 0, unit, 1))


def _scaled(columns: Floats, scaling: _Scaling | None) -> Floats:
    if scaling:
        columns /= scaling.unit
        columns -= scaling.origin / scaling.unit  # a difference could overflow
    return columns


class Design(Stored):
    """Fitted on training rows. Numbers come first, then a column of 0 and 1 for each category.

    A missing value becomes the mean or the commonest category, and an infinity the furthest
    value in training. A feature with only one value is left out.
    """

    is_scaled: bool
    degree: int = Field(ge=1, le=50)
    numbers: tuple[Column, ...]
    lowest: StoredFloats
    highest: StoredFloats
    mean: StoredFloats
    categories: tuple[_Categories, ...]
    of_numbers: _Scaling | None = None
    of_terms: _Scaling | None = None

    @classmethod
    def of(cls, data: Table, scale: bool, degree: int = 1) -> "Design":
        numbers, categories, facts = [], [], []
        for feature in data.features:
            cells = data[feature.name]
            if feature.is_categorical:
                if len(seen := np.flatnonzero(np.bincount(cells + 1)[1:])) > 1:
                    commonest = typical(feature, cells)
                    categories.append(_Categories(feature=feature, seen=seen, commonest=commonest))
            elif (ends := extremes(cells))[0] < ends[1]:
                numbers.append(feature)
                facts.append((*ends, mean_and_deviation(cells)[0]))
        lowest, highest, mean = np.reshape(facts, (-1, 3)).T[..., None]
        design = cls(
            is_scaled=scale,
            degree=degree,
            numbers=tuple(numbers),
            lowest=lowest,
            highest=highest,
            mean=mean,
            categories=tuple(categories),
        )
        check_room(len(data), design.width, "encoded columns")
        if scale and numbers:
            design = design.model_copy(update={"of_numbers": _Scaling.of(design._filled(data))})
        if scale and design._products:  # powers of a scaled number are no longer on one scale
            design = design.model_copy(update={"of_terms": _Scaling.of(design._numeric(data))})
        return design

    @property
    def features(self) -> tuple[Column, ...]:
        return (*self.numbers, *(one.feature for one in self.categories))

    @property
    def width(self) -> int:
        ones = sum(len(one.seen) for one in self.categories)
        return len(self.numbers) + len(self._products) + ones

    @property
    def _products(self) -> list[tuple[int, ...]]:
        return _products_of(len(self.numbers), self.degree)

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
        ones = [
            f"{one.feature.name} = {one.feature.values[code]}"
            for one in self.categories
            for code in one.seen
        ]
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
        numbers = _scaled(self._filled(table), self.of_numbers)
        if not self._products:
            return numbers
        products = (numbers[list(product)].prod(axis=0) for product in self._products)
        return _scaled(np.vstack([numbers, *products]), self.of_terms)

    def _places(self, table: Table) -> list[Ints]:
        """For each categorical feature, each row's place among the seen values, or else -1."""
        found = []
        for one in self.categories:
            place_of_code = np.full(len(one.feature.values) - NEW_CATEGORY, -1)
            place_of_code[one.seen] = np.arange(len(one.seen))
            codes = np.nan_to_num(encode(table, [one.feature])[0], nan=one.commonest)
            found.append(place_of_code[codes.astype(np.intp)])
        return found

    def _filled(self, table: Table) -> Floats:
        cells = encode(table, self.numbers)
        if not np.isfinite(cells).all():
            np.copyto(cells, self.mean, where=np.isnan(cells))
            np.copyto(cells, np.where(cells > 0, self.highest, self.lowest), where=np.isinf(cells))
        return cells


@functools.lru_cache(maxsize=32)
def _products_of(numbers: int, degree: int) -> list[tuple[int, ...]]:
    if degree > 1 and (terms := math.comb(numbers + degree, degree) - 1) > MOST_TERMS:
        raise SatsumaError(
            f"Degree {degree} on {numbers:,} features has {terms:,} terms."
            f" The limit is {MOST_TERMS:,}."
        )
    powers = range(2, degree + 1)
    return [one for power in powers for one in combinations_with_replacement(range(numbers), power)]
