"""What happens at each threshold on the probability of one class."""

from dataclasses import dataclass

import numpy as np

from satsuma.core.arrays import Floats, Ints, Mask
from satsuma.core.evaluate.confusion import OneAgainstRest

_MOST_POINTS = 1_000


@dataclass(frozen=True, eq=False)
class Sweep:
    """From the highest threshold, which calls no row positive, down to the lowest."""

    thresholds: Floats
    tp: Ints
    fp: Ints

    @classmethod
    def of(cls, probabilities: Floats, is_positive: Mask) -> "Sweep":
        values, places = np.unique(-probabilities, return_inverse=True)
        tp, fp = (
            np.bincount(places[rows] + 1, minlength=len(values) + 1).cumsum()
            for rows in (is_positive, ~is_positive)
        )
        return cls(np.append(np.inf, -values), tp, fp)

    def place_of(self, threshold: float) -> int:
        """Rows at the threshold or above are called positive."""
        return int(np.searchsorted(-self.thresholds, -threshold, "right")) - 1

    def counts(self, threshold: float) -> OneAgainstRest:
        tp, fp = (int(counts[self.place_of(threshold)]) for counts in (self.tp, self.fp))
        return OneAgainstRest(tp, int(self.tp[-1]) - tp, fp, int(self.fp[-1]) - fp)

    def points(self, curve: str, places: Ints | slice = slice(None)) -> tuple[Floats, Floats]:
        """The false and the true positive rate, or recall and precision."""
        tp, fp = self.tp[places], self.fp[places]
        if curve == "roc":
            return fp / self.fp[-1], tp / self.tp[-1]
        return tp / self.tp[-1], np.where(tp + fp, tp / np.maximum(tp + fp, 1), 1)

    def area(self, curve: str) -> float:
        """AUC, or average precision."""
        x, y = self.points(curve)
        return float(np.trapezoid(y, x) if curve == "roc" else np.diff(x) @ y[1:])

    def scores(self, threshold: float = 0.5) -> dict[str, float]:
        areas = {"auc": self.area("roc"), "average_precision": self.area("precision_recall")}
        return areas | self.counts(threshold)._asdict()

    def drawn_places(self) -> Ints:
        """Enough for a plot: evenly spaced along the ROC curve."""
        if len(self.tp) <= _MOST_POINTS:
            return np.arange(len(self.tp))
        along = np.add(*self.points("roc"))
        return np.unique(along.searchsorted(np.linspace(0, 2, _MOST_POINTS)))

    def threshold_for(self, place: int) -> float:
        """The shortest number that gives that point."""
        below = self.thresholds[place + 1] if place + 1 < len(self.thresholds) else -1
        top = min(float(self.thresholds[place]), 1)
        short = (np.floor(top * 10**digits) / 10**digits for digits in range(1, 12))
        return float(next((one for one in short if below < one <= top), top))
