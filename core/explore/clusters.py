"""k-means, and merging the nearest clusters in turn."""

from functools import partial
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.explore.components import components_of, encoded
from satsuma.core.jobs import reused
from satsuma.core.learn.library.adapter import in_the_library
from satsuma.core.libraries import library
from satsuma.core.memory import check_memory
from satsuma.core.workers import stoppably

MOST_MERGED_ROWS = 10_000
_SAMPLED_ROWS = 2_000
_STARTS = 10
_DRAWN_LEAVES = 60


class Means(NamedTuple):
    labels: Ints
    silhouette: float | None
    axes: tuple[str, str]
    points: Floats
    """Of a sample of the rows, on those axes."""
    point_labels: Ints

    @property
    def sizes(self) -> list[int]:
        return [int(size) for size in np.bincount(self.labels)]


def _by_first_row(labels: Ints) -> Ints:
    """Numbered in the order in which they appear, so that colours stay put."""
    _, firsts, places = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(firsts))[places]


def with_clusters(table: Table, labels: Ints) -> Table:
    names = tuple(f"C{number + 1}" for number in range(labels.max() + 1))
    return table.with_columns([(Column("Cluster", Kind.CATEGORICAL, Role.META, names), labels)])


def k_means(table: Table, clusters: int = 3, scale: bool = True, seed: int = 0) -> Means:
    names, x = encoded(table, scale)
    work = partial(_nearest_means, x, min(clusters, len(x)), seed)
    labels = _by_first_row(stoppably(work, x.size * clusters * _STARTS * 3e-8, len(x)))
    rows = np.random.default_rng(0).permutation(len(x))[:_SAMPLED_ROWS]
    with in_the_library("fit"):
        is_defined = 1 < len(np.unique(labels[rows])) < len(rows)
        measure = library("sklearn.metrics").silhouette_score
        silhouette = float(measure(x[rows], labels[rows])) if is_defined else None
    if len(names) > 2:
        axes, points = ("PC1", "PC2"), components_of(names, x[rows], 2).scores
    else:
        axes, points = (
            (names[0], names[-1]),
            (encoded(table, False)[1] if scale else x)[rows][:, [0, -1]],
        )
    return Means(labels, silhouette, axes, points, labels[rows])


def _nearest_means(x: Floats, k: int, seed: int) -> Ints:
    with in_the_library("fit"):
        means = library("sklearn.cluster").KMeans(k, n_init=_STARTS, random_state=seed)
        return np.asarray(means.fit_predict(x))


@reused
def merges(table: Table, linkage: str, scale: bool) -> Floats:
    """SciPy's linkage matrix."""
    if len(table) > MOST_MERGED_ROWS:
        raise SatsumaError(
            f"Comparing every pair takes up to {MOST_MERGED_ROWS:,} rows, and the data have"
            f" {len(table):,}. Put a Data Sampler before this, or use k-Means."
        )
    check_memory(8 * len(table) ** 2, f"Comparing {len(table):,} rows")
    x = encoded(table, scale)[1]
    return stoppably(partial(_merge, x, linkage), len(x) * (x.size * 5e-10 + len(x) * 2e-8), len(x))


def _merge(x: Floats, linkage: str) -> Floats:
    with in_the_library("fit"):
        return np.asarray(library("scipy.cluster.hierarchy").linkage(x, linkage))


class Dendrogram(NamedTuple):
    labels: Ints
    brackets: Floats
    """The highest merges, by four corners, by x and y."""
    bracket_labels: list[int]
    """Each one's cluster, or -1 above the cut."""
    heights: Floats
    """Of all merges, from the lowest."""
    cut: float

    @property
    def sizes(self) -> list[int]:
        return [int(size) for size in np.bincount(self.labels)]


def hierarchical_clusters(
    table: Table, clusters: int = 3, linkage: str = "ward", scale: bool = True
) -> Dendrogram:
    """There are fewer clusters where merges tie."""
    tree, hierarchy = merges(table, linkage, scale), library("scipy.cluster.hierarchy")
    heights = tree[:, 2]
    levels = np.concatenate([[0], heights, [heights[-1] * 1.08]])
    place = max(len(levels) - 1 - clusters, 0)
    labels = _by_first_row(hierarchy.fcluster(tree, levels[place], "distance"))
    cut = float(levels[place] + levels[place + 1]) / 2
    of_node = labels.tolist()
    for first, _, height, _ in tree.tolist():
        of_node.append(of_node[int(first)] if height <= levels[place] else -1)
    drawn = hierarchy.dendrogram(
        tree,
        max(_DRAWN_LEAVES, 2 * clusters),
        "lastp",
        no_plot=True,
        link_color_func=lambda node: str(of_node[node]),
    )
    brackets = np.stack([drawn["icoord"], drawn["dcoord"]], axis=-1)
    return Dendrogram(labels, brackets, list(map(int, drawn["color_list"])), heights, cut)
