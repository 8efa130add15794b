"""How much a feature says about the target, by the groups into which it divides the rows."""

from collections.abc import Mapping, Sequence

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints
from satsuma.core.data.binning import equal_frequency_cuts
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import encode
from satsuma.core.data.impurity import split_gain
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads
from satsuma.core.memory import check_room

BINS = 4
_CELLS_AT_ONCE = 100_000
CRITERIA = {"info_gain": "entropy", "gain_ratio": "gain_ratio", "gini": "gini"}


def scores_for(target: Column) -> tuple[str, ...]:
    return tuple(CRITERIA) if target.is_categorical else ("variance",)


def best_first(scores: Mapping[str, float]) -> list[str]:
    """Rounded, so that the earlier of two tied features comes first, as in a tree."""
    return sorted(scores, key=lambda name: -round(scores[name], 12))


def scores_by_bins(table: Table, names: Sequence[str]) -> dict[str, dict[str, float]]:
    """Each feature is scored where it is known, and marked down by the share where it is not."""
    target, job, features = table.require_target(), current_job(), table.features
    targets, step = table[target.name], -(-_CELLS_AT_ONCE // len(table))
    # Features whose values all differ are cut at the same places, so many can be scored at once.
    places = equal_frequency_cuts(np.arange(len(table), dtype=float), BINS).astype(int)

    def score_block(first: int) -> dict[str, dict[str, float]]:
        job.report(first / len(features))
        block = [feature for feature in features[first : first + step] if feature.is_continuous]
        ordered = np.sort(cells := encode(table, block), axis=1)
        is_plain = (ordered[:, 1:] > ordered[:, :-1]).all(axis=1) & ~np.isnan(ordered[:, -1])
        groups = _bins_of(cells, ordered[:, places].T[..., None])
        found = zip(block, is_plain, gains(groups, target, targets, names), strict=True)
        done = {feature.name: scores for feature, is_done, scores in found if is_done}
        return {
            f.name: done.get(f.name) or _score_alone(f, table[f.name], target, targets, names)
            for f in features[first : first + step]
        }

    blocks = in_threads(score_block, range(0, len(features), step))
    return {name: scores for block in blocks for name, scores in block.items()}


def _bins_of(cells: Floats, cuts: Floats) -> Ints:
    return sum((cells > cut for cut in cuts), np.zeros(cells.shape, np.int8))


def _score_alone(
    feature: Column, cells: Array, target: Column, targets: Array, names: Sequence[str]
) -> dict[str, float]:
    known = feature.known(cells)
    cells = cells[known]
    groups = _bins_of(cells, equal_frequency_cuts(cells, BINS)) if feature.is_continuous else cells
    (found,) = gains(groups[None], target, targets[known], names)
    return {name: found[name] * len(cells) / len(known) for name in names}


def gains(
    groups: Ints, target: Column, targets: Array, names: Sequence[str]
) -> list[dict[str, float]]:
    """Those scores for each way of dividing the rows. `groups` is ways by rows."""
    if groups.size == 0 or np.ptp(targets) == 0:
        return [dict.fromkeys(names, 0.0) for _ in groups]
    shape = ways, most, classes = len(groups), int(groups.max()) + 1, len(target.values) or 1
    check_room(ways * most, classes, "classes")
    cells = groups + np.arange(ways)[:, None] * most
    if target.is_categorical:
        counts = np.bincount((cells * classes + targets).ravel(), minlength=ways * most * classes)
        found = [split_gain(counts.reshape(shape), CRITERIA[name]) for name in names]
    else:
        deviations = targets - targets.mean()
        sizes, sums = (
            np.bincount(cells.ravel(), w, ways * most) for w in (None, np.tile(deviations, ways))
        )
        found = [
            (sums**2 / np.maximum(sizes, 1)).reshape(ways, most).sum(axis=1) / np.sum(deviations**2)
        ]
    return [dict(zip(names, scores, strict=True)) for scores in np.transpose(found).tolist()]
