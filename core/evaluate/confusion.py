"""Counting which classes are taken for which."""

from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Ints


def confusion_matrix(actual: Ints, predicted: Ints, classes: int) -> Ints:
    """Rows are actual classes."""
    cells = actual.astype(np.intp) * classes + predicted
    return np.bincount(cells, minlength=classes**2).reshape(classes, classes)


class Rate(NamedTuple):
    """A score, with the working that leads to it."""

    name: str
    formula: str
    part: int
    whole: int

    @property
    def value(self) -> float | None:
        return self.part / self.whole if self.whole else None


class OneAgainstRest(NamedTuple):
    tp: int
    fn: int
    fp: int
    tn: int

    @classmethod
    def of(cls, matrix: Ints, positive: int) -> "OneAgainstRest":
        tp = int(matrix[positive, positive])
        fn, fp = int(matrix[positive].sum()) - tp, int(matrix[:, positive].sum()) - tp
        return cls(tp, fn, fp, int(matrix.sum()) - tp - fn - fp)

    def rates(self) -> list[Rate]:
        tp, fn, fp, tn = self
        return [
            Rate("accuracy", "(TP + TN) / all", tp + tn, sum(self)),
            Rate("error_rate", "(FP + FN) / all", fp + fn, sum(self)),
            Rate("precision", "TP / (TP + FP)", tp, tp + fp),
            Rate("recall", "TP / (TP + FN)", tp, tp + fn),
        ]
