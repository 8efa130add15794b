"""Scores of predictions. One that is undefined for the rows at hand is None."""

import math
from typing import NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.column import Column

Scores = dict[str, float | None]

# As in scikit-learn: a sure and wrong answer costs much, and not infinitely much.
_SMALLEST_PROBABILITY = np.finfo(float).eps


class Metric(NamedTuple):
    title: str
    explanation: str
    refers_to_a_class: bool = False
    at_most_one: bool = True
    in_target_units: bool = False

    @property
    def noun(self) -> str:
        return text.as_noun(self.title)

    def show(self, value: float | None, decimals: int = 3) -> str:
        if self.in_target_units:
            return text.number(value, decimals + 1)
        is_nearly_perfect = value is not None and 0.995 <= value < 1  # 0.999 is a lesson of its own
        return text.score(value, max(decimals, 3 * is_nearly_perfect))


CLASS_METRICS = {
    "accuracy": Metric("Accuracy", "The share of rows whose class was predicted right."),
    "auc": Metric(
        "AUC",
        "The chance that a row of a class is ranked above a row of another; guessing gets 0.5.",
        True,
    ),
    "f1": Metric("F1", "One number that is high only if precision and recall both are.", True),
    "precision": Metric(
        "Precision", "Of the rows predicted to be of a class, the share that really are.", True
    ),
    "recall": Metric(
        "Recall", "Of the rows that really are of a class, the share that were found.", True
    ),
    "mcc": Metric(
        "MCC",
        "The correlation of predicted and actual classes: 1 is perfect, 0 is guessing.",
    ),
    "log_loss": Metric(
        "Log loss",
        "How surprised the model was by the actual classes; lower is better.",
        at_most_one=False,
    ),
}
NUMBER_METRICS = {
    "rmse": Metric(
        "RMSE",
        "The typical error, with large ones counting more; lower is better.",
        at_most_one=False,
        in_target_units=True,
    ),
    "mae": Metric(
        "MAE",
        "The average size of an error; lower is better.",
        at_most_one=False,
        in_target_units=True,
    ),
    "r2": Metric("R²", "The share of variance explained: 1 is perfect, 0 is the mean's score."),
}
METRICS = CLASS_METRICS | NUMBER_METRICS


def score(actual: Array, estimates: Floats, focus: int | None = None) -> Scores:
    """Score numbers, or probabilities (rows by classes) against class codes.

    Precision, recall, F1 and AUC refer to the class `focus`, or are the macro average.
    """
    if estimates.ndim == 1:
        return _score_numbers(actual, estimates)
    rows, classes = estimates.shape
    predicted = estimates.argmax(axis=1)
    truly = np.bincount(actual, minlength=classes).astype(float)
    called = np.bincount(predicted, minlength=classes).astype(float)
    right = np.bincount(actual, actual == predicted, classes)
    counted = np.flatnonzero(truly + called) if focus is None else np.array([focus])
    areas = [_auc(estimates[:, k], actual, int(k)) for k in counted if 0 < truly[k] < rows]
    spread = math.sqrt((rows**2 - called @ called) * (rows**2 - truly @ truly))
    of_actual = estimates[np.arange(rows), actual]

    def average(part: Array, whole: Floats) -> float:
        return float((part / np.maximum(whole, 1))[counted].sum() / len(counted))

    return {
        "accuracy": float(right.sum() / rows),
        "auc": sum(areas) / len(areas) if areas else None,
        "f1": average(2 * right, truly + called),
        "precision": average(right, called),
        "recall": average(right, truly),
        "mcc": float((right.sum() * rows - truly @ called) / spread) if spread else 0.0,
        "log_loss": 0.0 - float(np.log(np.maximum(of_actual, _SMALLEST_PROBABILITY)).mean()),
    }


def main_metric(target: Column) -> str:
    return "accuracy" if target.is_categorical else "rmse"


def main_score(actual: Array, decided: Array, target: Column) -> float:
    """Accuracy or RMSE alone, which needs no probabilities."""
    if target.is_categorical:
        return float(np.count_nonzero(actual == decided) / len(actual))
    return math.sqrt(np.mean((decided - actual) ** 2))


def default_focus(actual: Ints, classes: int) -> int | None:
    """The rarer of two classes (the second, if neither is), or None if there are more."""
    counts = np.bincount(actual, minlength=classes)
    in_play = np.arange(2) if classes == 2 else np.flatnonzero(counts)
    if len(in_play) != 2:
        return None
    return int(in_play[0] if counts[in_play[0]] < counts[in_play[1]] else in_play[1])


def _auc(probabilities: Floats, actual: Ints, positive: int) -> float:
    is_positive = actual == positive
    positives, negatives = probabilities[is_positive], probabilities[~is_positive]
    positives.sort()  # which keeps the searches in the cache
    negatives.sort()
    twice_beaten = negatives.searchsorted(positives) + negatives.searchsorted(positives, "right")
    return int(twice_beaten.sum()) / (2 * len(positives) * len(negatives))


def _score_numbers(actual: Floats, predicted: Floats) -> Scores:
    errors = predicted - actual
    squared = float(np.mean(errors**2))
    return {
        "rmse": math.sqrt(squared),
        "mae": float(np.abs(errors).mean()),
        "r2": 1 - squared / float(actual.var()) if np.ptp(actual) else None,
    }
