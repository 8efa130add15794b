"""How much a feature says about the target, by the groups into which it divides the rows."""

from collections.abc import Mapping, Sequence

import numpy as np

from satsuma.core.arrays import Array, Ints, check_room
from satsuma.core.data.binning import equal_frequency_cuts
from satsuma.core.data.column import Column
from satsuma.core.data.impurity import split_gain
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job

BINS = 4
CRITERIA = {"info_gain": "entropy", "gain_ratio": "gain_ratio", "gini": "gini"}


def scores_for(target: Column) -> tuple[str, ...]:
    return tuple(CRITERIA) if target.is_categorical else ("variance",)


def best_first(scores: Mapping[str, float]) -> list[str]:
    """Rounded, so that the earlier of two tied features comes first, as in a tree."""
    return sorted(scores, key=lambda name: -round(scores[name], 12))


def scores_by_bins(table: Table, names: Sequence[str]) -> dict[str, dict[str, float]]:
    """Each feature is scored where it is known, and marked down by the share where it is not."""
    target, job, scores = table.require_target(), current_job(), {}
    targets = table[target.name]
    for place, feature in enumerate(table.features):
        job.report(place / len(table.features))
        cells = table[feature.name]
        known = feature.known(cells)
        cells, among = (cells, targets) if known.all() else (cells[known], targets[known])
        if feature.is_continuous:
            cuts = equal_frequency_cuts(cells, BINS)
            cells = sum((cells > cut for cut in cuts), np.zeros(len(cells), np.int8))
        found = gains(cells, target, among, names)
        scores[feature.name] = {name: found[name] * len(cells) / len(known) for name in names}
    return scores


def gains(groups: Ints, target: Column, targets: Array, names: Sequence[str]) -> dict[str, float]:
    """Those scores of dividing the rows into those groups."""
    if len(groups) == 0 or np.ptp(targets) == 0:
        return dict.fromkeys(names, 0.0)
    if not target.is_categorical:
        deviations, sizes = targets - targets.mean(), np.maximum(np.bincount(groups), 1)
        explained = np.sum(np.bincount(groups, deviations) ** 2 / sizes)
        return {"variance": float(explained / np.sum(deviations**2))}
    classes, cells = len(target.values), groups.astype(np.intp)
    check_room(cells.max() + 1, classes, "classes")
    counts = np.bincount(cells * classes + targets, minlength=(cells.max() + 1) * classes)
    return {name: split_gain(counts.reshape(-1, classes), CRITERIA[name]) for name in names}
