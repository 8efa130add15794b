import numpy as np
import pytest
from making import table
from sklearn.neighbors import NearestNeighbors

from satsuma.core import TreeLearner, load_dataset
from satsuma.core.evaluate.pairs import rank_pairs
from satsuma.core.evaluate.ranking import score_features


def values(data, **options):
    return {
        f: [one.value for one in by.values()] for f, by in score_features(data, **options).items()
    }


def test_sailing():
    assert values(load_dataset("sailing")) == {
        "company": pytest.approx([0.221, 0.141, 0.141], abs=6e-4),
        "outlook": pytest.approx([0.129, 0.130, 0.085], abs=6e-4),
        "sailboat": pytest.approx([0.005, 0.005, 0.003], abs=6e-4),
    }


def test_iris_by_bins(iris):
    assert values(iris) == {
        "sepal length": pytest.approx([0.624, 0.313, 0.247], abs=0.01),
        "sepal width": pytest.approx([0.361, 0.183, 0.154], abs=0.01),
        "petal length": pytest.approx([1.086, 0.544, 0.423], abs=0.01),
        "petal width": pytest.approx([1.059, 0.532, 0.407], abs=0.01),
    }


def test_iris_by_best_cut(iris):
    scores = score_features(iris, by_cut=True)
    assert [by["gini"].cut.high for by in scores.values()] == pytest.approx([5.45, 3.35, 2.45, 0.8])
    assert [by["gini"].value for by in scores.values()] == pytest.approx(
        [0.228, 0.127, 0.333, 0.333], abs=6e-4
    )
    assert scores["petal length"]["info_gain"].value == pytest.approx(0.918, abs=6e-4)


@pytest.mark.parametrize("name", ["penguins", "titanic", "diabetes", "wine"])
def test_the_best_cut_is_the_trees_root(name):
    data = load_dataset(name)
    scores, tree = values(data, by_cut=True), TreeLearner(min_leaf=1).fit(data).tree
    assert max(scores, key=lambda f: scores[f][0]) == tree.features[tree.nodes["feature"][0]].name


def test_an_id_has_the_highest_gain_and_gaps_cost_their_share():
    data = table(id=list("abcdefgh"), half=[*"ppqq", *[None] * 4], y=list("nnyynnyy"))
    assert values(data) == {
        "id": pytest.approx([1, 1 / 3, 0.5]),
        "half": pytest.approx([0.5, 0.5, 0.25]),
    }


def test_a_numeric_target_is_scored_by_r_squared():
    x, y = np.array([0, 0, 1, 1, 1]), np.array([1.0, 2, 3, 7, 5])
    assert values(table(x=x, y=y))["x"] == pytest.approx([np.corrcoef(x, y)[0, 1] ** 2])


def test_pairs_are_ranked_by_their_neighbours():
    x = np.random.default_rng(0).random((300, 3))
    y = (x[:, 0] > 0.5) ^ (x[:, 2] > 0.5)
    best = rank_pairs(table(a=x[:, 0], b=x[:, 1], c=x[:, 2] * 1000, y=y), "y")[0]
    around = (
        NearestNeighbors(n_neighbors=10).fit((x / np.ptp(x, axis=0))[:, [0, 2]]).kneighbors()[1]
    )
    assert best == ("a", "c", pytest.approx(np.mean(y[around] == y[:, None])))
