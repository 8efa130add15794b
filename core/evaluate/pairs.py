"""Finding the two features whose scatter plot separates the classes best."""

from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats
from satsuma.core.data.column import Role
from satsuma.core.data.table import Table
from satsuma.core.evaluate.ranking import score_features
from satsuma.core.jobs import current_job, reused

NEIGHBOURS = 10
# The work grows with the square of each, and a sample ranks pairs about as well.
MOST_ROWS = 400
MOST_FEATURES = 24


class Pair(NamedTuple):
    x: str
    y: str
    score: float


@reused
def rank_pairs(table: Table, colour: str) -> list[Pair]:
    """Best first, by how well a point's nearest neighbours, on scaled axes, tell its colour.

    For classes that is the share of neighbours that agree; for numbers, the R² of their mean.
    Rows that a pair cannot show count against it.
    """
    column = table.column(colour)
    usable = np.flatnonzero(np.isfinite(column.as_floats(table[colour])))
    # The random order also keeps ties among equal points from following the order of the rows.
    sample = table.take(np.random.default_rng(0).permutation(usable)[:MOST_ROWS])
    features = [feature for feature in sample.features if feature.name != colour]
    if len(sample) < 3 or len(features) < 2:
        return []
    if len(features) > MOST_FEATURES:
        columns = [*features, replace(column, role=Role.TARGET)]
        scores = score_features(Table.from_columns([(c, sample[c.name]) for c in columns]))
        best = sorted(scores, key=lambda name: -next(iter(scores[name].values())).value)
        features = [feature for feature in features if feature.name in best[:MOST_FEATURES]]
    distances = {f.name: _squared_distances(f.as_floats(sample[f.name])) for f in features}
    colours, job, pairs = sample[colour], current_job(), []
    candidates = list(combinations(distances, 2))
    for place, (x, y) in enumerate(candidates):
        job.report(place / len(candidates))
        score = _agreement(distances[x] + distances[y], colours, column.is_categorical)
        pairs.append(Pair(x, y, score))
    return sorted(pairs, key=lambda pair: -pair.score)


def _squared_distances(values: Floats) -> Floats:
    """NaN for a row that cannot be drawn."""
    finite = np.isfinite(values)
    span = np.ptp(values[finite]) if finite.any() else 0
    scaled = np.where(finite, values, np.nan) / (span or 1)
    return np.asarray((scaled[:, None] - scaled) ** 2)


def _agreement(distances: Floats, colours: np.ndarray, are_classes: bool) -> float:
    shown = np.flatnonzero(distances.diagonal() == 0)
    share_shown = len(shown) / len(colours)
    if len(shown) < 3:
        return 0.0
    if share_shown < 1:
        distances, colours = distances[np.ix_(shown, shown)], colours[shown]
    np.fill_diagonal(distances, np.inf)
    count = max(1, min(NEIGHBOURS, len(shown) // 4))
    around = colours[np.argpartition(distances, count - 1, axis=1)[:, :count]]
    if are_classes:
        return float(np.mean(around == colours[:, None])) * share_shown
    if np.ptp(colours) == 0:
        return 0.0
    explained = 1 - np.mean((around.mean(axis=1) - colours) ** 2) / colours.var()
    return max(float(explained), 0.0) * share_shown
