"""What each possible split of some rows is worth, with the working."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats, Ints, Mask
from satsuma.core.data.column import Column
from satsuma.core.data.impurity import impurity
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.ranking import best_cut
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Learner
from satsuma.core.learn.tree.learner import Criterion
from satsuma.core.learn.tree.rules import Condition
from satsuma.core.memory import check_room
from satsuma.core.settings import Form, Settings

MOST_THRESHOLDS = 500


class Division(NamedTuple):
    """Rows parted in two. Each array has the parent, then the first child and the second."""

    condition: Condition
    goes_first: Mask
    sizes: Ints
    impurities: Floats
    tallies: Floats
    """Class counts, or else the mean."""

    @property
    def after(self) -> float:
        return float(self.sizes[1:] @ self.impurities[1:] / self.sizes[0])

    @property
    def gain(self) -> float:
        return max(float(self.impurities[0]) - self.after, 0.0)

    @property
    def split_entropy(self) -> float:
        """What gain ratio divides by."""
        return float(impurity(self.sizes[1:], "entropy"))

    def worth(self, criterion: str) -> float:
        return self.gain / (self.split_entropy or 1) if criterion == "gain_ratio" else self.gain


class Scan(NamedTuple):
    feature: Column
    best: Condition
    worth: float
    thresholds: Floats
    """Empty for categories. Of very many, an even share with the best among them."""
    impurities: Floats
    """What is left after a split at each."""


class Judge:
    """Adds rows up, so that impurities can be worked out from the sums."""

    def __init__(self, table: Table, criterion: str) -> None:
        self.table, self.target = table, table.require_target()
        self.criterion = criterion if self.target.is_categorical else "variance"
        cells = table[self.target.name]
        self._mean = 0 if self.target.is_categorical else cells.mean()
        self._targets = cells - self._mean

    def divide(self, condition: Condition) -> Division:
        """Rows that lack the value go where they gain most, as in a tree."""
        values = condition.feature.as_floats(self.table[condition.feature.name])
        options = []
        for or_missing in (False, True)[: 1 + bool(np.isnan(values).any())]:
            rule = Condition(condition.feature, or_missing, None, condition.high, condition.codes)
            sums = self._sums(1 - (goes_first := rule.holds(values)), 2)
            sums = np.vstack([sums.sum(axis=0), sums])
            sizes, impurities = self._measure(sums)
            means = self._mean + sums[:, 1:2] / np.maximum(sizes, 1)[:, None]
            tallies = sums if self.target.is_categorical else means
            options.append(Division(rule, goes_first, sizes.astype(int), impurities, tallies))
        return max(options, key=lambda one: one.worth(self.criterion))

    def scan(self, feature: Column) -> Scan | None:
        if (best := best_cut(self.table, feature.name, self.criterion)) is None:
            return None
        worth, values = self.divide(best).worth(self.criterion), self.table[feature.name]
        if feature.is_categorical:
            return Scan(feature, best, worth, np.zeros(0), np.zeros(0))
        distinct = np.unique(values[np.isfinite(values)])
        thresholds = (distinct[:-1] / 2 + distinct[1:] / 2)[:: len(distinct) // MOST_THRESHOLDS + 1]
        thresholds = np.union1d(thresholds, [best.high] if np.isfinite(best.high) else [])
        groups = np.where(np.isnan(values), len(thresholds) + 1, thresholds.searchsorted(values))
        sums = self._sums(groups, len(thresholds) + 2)
        below = np.cumsum(sums[:-2], axis=0)

        def left_by(first: Floats) -> Floats:
            sides = self._measure(first), self._measure(sums.sum(axis=0) - first)
            return np.asarray(np.prod(sides, axis=1).sum(axis=0) / len(values))

        left = np.minimum(left_by(below), left_by(below + sums[-1]))
        return Scan(feature, best, worth, thresholds, left)

    def _sums(self, groups: Ints, count: int) -> Floats:
        if classes := len(self.target.values):
            check_room(count, classes, "classes")
            cells = np.bincount(groups * classes + self._targets, minlength=count * classes)
            return cells.reshape(count, classes).astype(float)
        return np.column_stack([np.bincount(groups, self._targets**n, count) for n in range(3)])

    def _measure(self, sums: Floats) -> tuple[Floats, Floats]:
        """The sizes and the impurities."""
        if self.target.is_categorical:
            return sums.sum(axis=1), impurity(sums, self.criterion)
        _, mean, mean_square = (sums / np.maximum(sums[:, :1], 1)).T
        return sums[:, 0], np.maximum(mean_square - mean**2, 0)


@reused
def scan_features(table: Table, criterion: str) -> list[Scan]:
    """The best first. Of tied features the earlier, as in a tree."""
    judge, scans = Judge(table, criterion), list[Scan]()
    for place, feature in enumerate(table.features):
        with current_job().part(place, len(table.features)):
            scans += filter(None, [judge.scan(feature)])
    return sorted(scans, key=lambda scan: -round(scan.worth, 12))


class Splits(NamedTuple):
    data: Table
    criterion: str
    scans: list[Scan]
    scan: Scan
    division: Division

    @property
    def children(self) -> tuple[Table, Table]:
        return self.data.take(self.division.goes_first), self.data.take(~self.division.goes_first)

    def summary(self) -> dict[str, object]:
        division = self.division
        return {
            "split": f"{self.scan.feature.name} {division.condition.test()}",
            "rows": division.sizes.tolist(),
            "impurities": division.impurities.tolist(),
            "gain": division.gain,
            "best": {
                s.feature.name: {"split": s.best.test(), "score": s.worth} for s in self.scans
            },
        }


class SplitChoice(Settings):
    criterion: Criterion = "entropy"
    feature: str | None = Field(None, title="Feature", description="Unless chosen, the best.")
    threshold: float | None = Field(
        None, title="Threshold", description="For a number. Unless chosen, the best."
    )
    categories: Annotated[tuple[str, ...], Form()] = Field(
        (), title="First branch", description="For categories. Unless chosen, the best."
    )

    def try_on(self, table: Table) -> Splits:
        """The best feature stands in for one that cannot split these rows."""
        rows = Learner.training_rows(table)
        judge, scans = Judge(rows, self.criterion), scan_features(rows, self.criterion)
        if not scans:
            raise SatsumaError(
                "No split can gain anything: the rows have one answer, or are all alike."
            )
        scan = next((one for one in scans if one.feature.name == self.feature), scans[0])
        is_meant = self.feature in (None, scan.feature.name)
        cut = (self._cut_of(scan.feature) if is_meant else None) or scan.best
        return Splits(rows, judge.criterion, scans, scan, judge.divide(cut))

    def _cut_of(self, feature: Column) -> Condition | None:
        if feature.is_continuous:
            return (
                None if self.threshold is None else Condition(feature, False, high=self.threshold)
            )
        codes = frozenset(at for at, name in enumerate(feature.values) if name in self.categories)
        return Condition(feature, False, codes=codes) if codes else None
