"""What a library's fit leaves behind: plain numbers, and the sums that predict from them.

So a saved model needs no object of scikit-learn's, and no later release of it can change one.
"""

from abc import abstractmethod
from functools import cached_property
from itertools import combinations
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from satsuma.core.arrays import Floats
from satsuma.core.data.column import Column
from satsuma.core.learn.stored import Stored, StoredFloats, StoredInts
from satsuma.core.learn.tree.stored import StoredTrees
from satsuma.core.learn.tree.structure import Tree
from satsuma.core.libraries import library

# A fit to -1 and 1 has no probabilities. This turns a score of 1 into 0.88.
MARGIN_SHARPNESS = 2
_WIDEST_FOR_A_TREE = 15


class Predictor(Stored):
    sharpness: float = 1.0

    @abstractmethod
    def scores(self, x: Floats) -> Floats:
        """Rows by classes. One column is a number, or the lead of the second of two classes."""

    def probabilities(self, x: Floats) -> Floats:
        scores = self.sharpness * self.scores(x)
        if scores.shape[1] == 1:
            scores = np.column_stack([np.zeros(len(scores)), scores])
        raised = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(raised / raised.sum(axis=1, keepdims=True))

    def prepare(self) -> None:
        """Work out, on one thread, whatever predicting needs."""

    @property
    def batch(self) -> int:
        """How many rows to predict at a time."""
        return 20_000

    @property
    def takes_threads(self) -> bool:
        return True


class Weights(Predictor):
    kind: Literal["weights"] = "weights"
    weights: StoredFloats
    """Scores by columns."""
    constants: StoredFloats
    by_pairs: bool = False
    """There is a score for each two classes: the lead of the second."""

    def scores(self, x: Floats) -> Floats:
        sums = x @ self.weights.T + self.constants
        return _tournament(sums) if self.by_pairs else sums


class Kernels(Predictor):
    """Support vectors, grouped by class, with their weights as LIBSVM lays them out."""

    kind: Literal["kernels"] = "kernels"
    kernel: Literal["polynomial", "rbf"]
    gamma: float
    degree: int = Field(ge=1, le=20)
    vectors: StoredFloats
    counts: StoredInts
    weights: StoredFloats
    constants: StoredFloats

    def scores(self, x: Floats) -> Floats:
        near = self._nearness(x)
        if len(self.weights) == 1:
            return near @ self.weights.T + self.constants
        ends = np.cumsum(self.counts)
        pulls = [
            near[:, start:end] @ self.weights[:, start:end].T
            for start, end in zip(ends - self.counts, ends, strict=True)
        ]
        pairs = combinations(range(len(pulls)), 2)
        leads = [pulls[first][:, second - 1] + pulls[second][:, first] for first, second in pairs]
        return _tournament(np.column_stack(leads) + self.constants)

    def _nearness(self, x: Floats) -> Floats:
        if self.kernel == "polynomial":
            return np.asarray((self.gamma * x @ self.vectors.T + 1) ** self.degree)
        # From near the vectors, or large values would cancel each other's digits.
        origin = self.vectors[:1].sum(axis=0)
        x, vectors = x - origin, self.vectors - origin
        exponents = x @ (2 * self.gamma * vectors.T)
        exponents -= self.gamma * (x**2).sum(axis=1, keepdims=True)
        exponents -= self.gamma * (vectors**2).sum(axis=1)
        return np.asarray(np.exp(exponents, out=exponents))

    @property
    def batch(self) -> int:
        return max(500_000 // (len(self.vectors) + 1), 64)


def _tournament(leads: Floats) -> Floats:
    """Each class' wins. Its summed leads, squeezed to under a third of a win, break ties."""
    if leads.shape[1] == 1:
        return leads
    classes = round((1 + (1 + 8 * leads.shape[1]) ** 0.5) / 2)
    wins, sums = np.zeros((2, classes, len(leads)))
    for lead, (first, second) in zip(leads.T, combinations(range(classes), 2), strict=True):
        wins[second] += lead > 0
        wins[first] += lead <= 0
        sums[second] += lead
        sums[first] -= lead
    return np.asarray((wins + sums / (3 * (np.abs(sums) + 1))).T)


class Layers(Predictor):
    """Of rectified linear units, but for the last."""

    kind: Literal["layers"] = "layers"
    weights: tuple[StoredFloats, ...]
    constants: tuple[StoredFloats, ...]

    def scores(self, x: Floats) -> Floats:
        for place, (weights, constants) in enumerate(
            zip(self.weights, self.constants, strict=True)
        ):
            x = (np.maximum(x, 0) if place else x) @ weights + constants
        return x

    @property
    def batch(self) -> int:
        return 2_000


class Likelihoods(Predictor):
    """A bell for each class and number, and a share for each category. A new one adds nothing."""

    kind: Literal["likelihoods"] = "likelihoods"
    means: StoredFloats
    """Classes by numbers."""
    variances: StoredFloats
    log_shares: StoredFloats
    """Classes by categories."""
    log_priors: StoredFloats

    def scores(self, x: Floats) -> Floats:
        numbers, categories = np.hsplit(x, [self.means.shape[1]])
        surprises = [
            (numbers - mean) ** 2 @ (1 / variance) + np.log(variance).sum()
            for mean, variance in zip(self.means, self.variances, strict=True)
        ]
        scores = self.log_priors + categories @ self.log_shares.T
        return np.asarray(scores - np.column_stack(surprises) / 2)


class Stages(Predictor):
    """Trees that take turns to add to each score."""

    kind: Literal["stages"] = "stages"
    columns: int = Field(ge=1, le=10**7)
    constants: StoredFloats
    trees: StoredTrees

    def prepare(self) -> None:
        _ = self._unpacked

    def scores(self, x: Floats) -> Floats:
        if x.shape[1] != self.columns:
            raise ValueError("its trees are of other columns")
        matrix, sums = x.T.copy(), np.zeros((len(self.constants), len(x)))
        for place, (tree, values) in enumerate(self._unpacked):
            sums[place % len(sums)] += values.take(tree.leaves_in(matrix))
        return sums.T + self.constants

    @property
    def batch(self) -> int:
        return max(100_000 // self.columns, 2_000)

    @cached_property
    def _unpacked(self) -> list[tuple[Tree, Floats]]:
        trees = self.trees.unpack((Column(""),) * self.columns)
        return [(tree, tree.nodes["value"].copy()) for tree in trees]


class Neighbours(Predictor):
    """The training rows themselves, which scikit-learn searches."""

    kind: Literal["neighbours"] = "neighbours"
    k: int = Field(ge=1)
    distance: Literal["euclidean", "manhattan", "pearson"]
    by_distance: bool
    has_classes: bool
    x: StoredFloats
    y: StoredFloats

    def prepare(self) -> None:
        _ = self._search

    def scores(self, x: Floats) -> Floats:
        return np.asarray(self._search.predict(self._compared(x))[:, None])

    def probabilities(self, x: Floats) -> Floats:
        return np.asarray(self._search.predict_proba(self._compared(x)))

    def nearest(self, x: Floats) -> Floats:
        """For each row, k distances and then k places."""
        return np.hstack(self._search.kneighbors(self._compared(x)))

    @property
    def batch(self) -> int:
        return int(np.clip(200_000_000 // self.x.size, 64, 2_000))

    @property
    def takes_threads(self) -> bool:
        """A search in a tree resets the process' warning filters, which two would garble."""
        return bool(self._search.algorithm == "brute")

    def _compared(self, x: Floats) -> Floats:
        """Pearson's distance is the cosine distance of centred rows, which a flat row survives."""
        return x - x.mean(axis=1, keepdims=True) if self.distance == "pearson" else x

    @cached_property
    def _search(self) -> Any:
        kinds = library("sklearn.neighbors")
        metric, (rows, columns) = self.distance.replace("pearson", "cosine"), self.x.shape
        suits_a_tree = metric != "cosine" and columns <= _WIDEST_FOR_A_TREE and 2 * self.k < rows
        search = (kinds.KNeighborsClassifier if self.has_classes else kinds.KNeighborsRegressor)(
            self.k,
            weights="distance" if self.by_distance else "uniform",
            metric=metric,
            algorithm="kd_tree" if suits_a_tree else "brute",
        )
        return search.fit(self._compared(self.x), self.y)


AnyPredictor = Annotated[
    Weights | Kernels | Layers | Likelihoods | Stages | Neighbours, Field(discriminator="kind")
]
