import numpy as np
import pytest
from making import table, with_sources, workflow
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.preprocessing import scale

from satsuma.app.headless import run_with_progress
from satsuma.core import load_dataset

WINE = load_dataset("wine")
SCALED = scale(WINE.to_frame().drop(columns="cultivar"))


def result(widget, data, **settings):
    widgets = with_sources(given=data)
    flow = workflow("given.data it.data", widgets=widgets, given="given", it=(widget, settings))
    return run_with_progress(flow, widgets)["it"].result


@pytest.mark.parametrize("method", ["pearson", "spearman"])
def test_correlations_are_those_of_pandas_with_gaps_too(method):
    penguins = load_dataset("penguins")
    theirs = penguins.to_frame().corr(method, numeric_only=True)
    pairs = result("correlations", penguins, method=method).view
    assert len(pairs) == len(theirs) * (len(theirs) - 1) // 2
    assert [r for *_, r in pairs] == pytest.approx([theirs[a][b] for a, b, _ in pairs])
    assert np.all(np.diff(np.abs([r for *_, r in pairs])) <= 0)


def test_a_constant_correlates_with_nothing():
    data = table(a=[1, 2, 4], b=[2, 4, 8], c=[0.1] * 3, y=["p", "q", "p"])
    assert result("correlations", data).view == [("a", "b", pytest.approx(1))]


def test_components_are_the_eigenvectors_of_the_correlations():
    values, vectors = np.linalg.eigh(np.corrcoef(SCALED.T))
    found = result("pca", WINE)
    assert found.summary["variance"] == pytest.approx(values[:-3:-1] / 13)
    assert abs(found.outputs["data"]["PC1"]) == pytest.approx(abs(SCALED @ vectors[:, -1]))
    assert found.outputs["data"].target == WINE.target


def test_k_means_matches_scikit_learn():
    found, theirs = result("k_means", WINE), KMeans(3, n_init=10, random_state=0).fit(SCALED)
    assert adjusted_rand_score(found.outputs["data"]["Cluster"], theirs.labels_) == 1
    assert found.summary["silhouette"] == pytest.approx(silhouette_score(SCALED, theirs.labels_))


@pytest.mark.parametrize("linkage", ["ward", "average", "complete", "single"])
@pytest.mark.parametrize("clusters", [1, 5])
def test_a_cut_matches_scikit_learn(linkage, clusters):
    found = result("hierarchical_clustering", WINE, linkage=linkage, clusters=clusters)
    theirs = AgglomerativeClustering(clusters, linkage=linkage).fit_predict(SCALED)
    assert adjusted_rand_score(found.outputs["data"]["Cluster"], theirs) == 1
    assert (found.view.heights > found.summary["height"]).sum() == clusters - 1


def test_dragging_the_cut_to_the_top_leaves_one_cluster(make_window):
    driver = make_window(workflow("d.data h.data", d="datasets", h="hierarchical_clustering"))
    panel = driver.dock("h")
    panel.plot.dragged.emit(0, panel.view.heights[-1] + 1, object())
    assert driver.result("h").summary["sizes"] == [150]
