"""Impurity and gain worked out from counts, for showing and ranking. The kernel searches."""

import numpy as np

from satsuma.core.arrays import Array, Floats

IMPURITY_NAMES = {
    "entropy": "entropy",
    "gain_ratio": "entropy",
    "gini": "Gini",
    "error": "error",
    "variance": "variance",
}


def impurity(counts: Array, criterion: str) -> Floats:
    """The impurity of class counts along the last axis. Entropy is in bits."""
    shares = counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1)
    if criterion == "gini":
        return np.asarray((shares * (1 - shares)).sum(axis=-1))
    if criterion == "error":
        return np.asarray(shares.sum(axis=-1) - shares.max(axis=-1))
    return np.asarray(0.0 - (shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=-1))


def split_gain(counts: Array, criterion: str) -> Floats:
    """What splits gain, given branches by classes along the last two axes."""
    sizes = counts.sum(axis=-1)
    after = (sizes * impurity(counts, criterion)).sum(axis=-1) / np.maximum(sizes.sum(axis=-1), 1)
    gain = np.maximum(impurity(counts.sum(axis=-2), criterion) - after, 0.0)
    if criterion == "gain_ratio":
        return np.asarray(gain / np.maximum(impurity(sizes, "entropy"), 1e-300))
    return np.asarray(gain)
