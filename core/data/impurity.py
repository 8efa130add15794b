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


def split_gain(counts: Array, criterion: str) -> float:
    """What a split gains, given its branches by classes."""
    sizes = counts.sum(axis=1)
    after = sizes @ impurity(counts, criterion) / max(sizes.sum(), 1)
    gain = max(float(impurity(counts.sum(axis=0), criterion) - after), 0.0)
    if criterion == "gain_ratio" and gain:
        return gain / float(impurity(sizes, "entropy"))
    return gain
