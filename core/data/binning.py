"""Cutting a numeric column into bins."""

import math

import numpy as np

from satsuma.core.arrays import Floats

_MOST_ROUNDS = 1_000


def equal_frequency_cuts(known: Floats, bins: int) -> Floats:
    """The highest value of each bin but the last. Equal values always share a bin."""
    values, counts = np.unique(known, return_counts=True)
    if len(values) <= bins:
        return values[:-1]
    cuts, below = [], np.cumsum(counts)[:-1]
    start = used = 0
    # Each bin takes its share of what is left, so that one crowded value cannot empty the others.
    for left in range(bins, 1, -1):
        goal = used + (len(known) - used) / left
        cut = start + int(np.abs(below[start : len(below) - left + 2] - goal).argmin())
        cuts.append(values[cut])
        start, used = cut + 1, below[cut]
    return np.array(cuts)


def round_edges(finite: Floats, bins: int) -> Floats:
    """About that many bins of one round width, each from an edge up to, not including, the next."""
    low, high = float(finite.min()), float(finite.max())
    largest = max(abs(low), abs(high))
    rough = max(high / bins - low / bins, largest * 1e-12) if high > low else largest / 10 or 1.0
    power = math.floor(math.log10(rough))
    steps = [step * 10.0**power for step in (1, 2, 2.5, 5, 10)]
    if np.array_equal(finite, np.round(finite)):
        steps = [step for step in steps if step.is_integer()] or [1.0]
    width = min(steps, key=lambda step: abs(math.log(step / rough)))
    multiples = range(math.floor(low / width) - 1, math.floor(high / width) + 3)
    edges = np.array([float(f"{multiple * width:.15g}") for multiple in multiples])
    return edges[
        np.searchsorted(edges, low, "right") - 1 : np.searchsorted(edges, high, "right") + 1
    ]


def equal_width_cuts(finite: Floats, bins: int) -> Floats:
    shares = np.arange(1, bins) / bins
    return np.asarray(finite.min() * (1 - shares) + finite.max() * shares)


def equal_frequency_middles(finite: Floats, bins: int) -> Floats:
    """Midway between one bin's highest value and the next one's lowest."""
    values, cuts = np.unique(finite), equal_frequency_cuts(finite, bins)
    return np.asarray(cuts / 2 + values[np.searchsorted(values, cuts) + 1] / 2)


def clustered_cuts(finite: Floats, bins: int) -> Floats:
    """Lloyd's k-means on a line, started from bins of equal width. A bin left empty is dropped."""
    values, cuts = np.sort(finite), equal_width_cuts(finite, bins)
    sums = np.append(0, np.cumsum(values / len(values)))
    for _ in range(_MOST_ROUNDS):
        ends = np.unique([0, *np.searchsorted(values, cuts, "right"), len(values)])
        centres = np.diff(sums[ends]) / np.diff(ends) * len(values)
        cuts, before = centres[:-1] / 2 + centres[1:] / 2, cuts
        if np.array_equal(cuts, before):
            break
    return cuts
