"""An accuracy that says less than it seems to."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from satsuma.core import text
from satsuma.core.evaluate.notices.notice import Notice
from satsuma.core.evaluate.results import Outcome, Results

FEWEST_ROWS = 50
_FEWEST_MISSED = 5
_SMALL_SHARE = 0.15
_STANDARD_ERRORS = 1.645


def hollow_accuracy(
    results: Results, outcome: Outcome, blames: Callable[[object], bool]
) -> Iterator[Notice]:
    target, accuracy = results.target, outcome.scores.get("accuracy")
    if accuracy is None:
        return
    counts = results.rows_by_class
    if (rows := counts.sum()) < FEWEST_ROWS or np.count_nonzero(counts) < 2:
        return
    found = np.bincount(results.actual, outcome.predicted == results.actual, len(counts)) > 0
    shown, baseline = text.score(accuracy, 3), results.baseline
    for code in np.flatnonzero(
        ~found & (counts >= _FEWEST_MISSED) & (counts < rows * _SMALL_SHARE)
    )[:1]:
        rare = f"{counts[code]:,} {text.quoted(target.values[code])} rows"
        yield Notice(
            "missed_class", f"Accuracy {shown} hides that none of the {rare} is found.", blames
        )
    if accuracy <= baseline + _STANDARD_ERRORS * math.sqrt(baseline * (1 - baseline) / rows):
        how = "no better" if accuracy <= baseline else "hardly better"
        always = f"always saying {text.quoted(target.values[counts.argmax()])}"
        yield Notice(
            "majority", f"Accuracy {shown} is {how} than {always} ({text.score(baseline)}).", blames
        )
