import numpy as np
import pandas as pd
import pytest
from making import FULL_TREE, noisy_table, table
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from satsuma.core import ForestLearner, load_dataset


@pytest.mark.parametrize("classes", [3, 0])
def test_with_every_feature_a_tree_is_that_of_its_rows(classes):
    forest = ForestLearner(trees=3, features=4, max_depth=4).fit(noisy_table(200, classes=classes))
    own, new = forest.tree(2), noisy_table(300, classes=classes, seed=1)
    again = FULL_TREE.model_copy(update={"criterion": "gini", "max_depth": 4}).fit(own.data)
    assert (len(own.data), own.rules()) == (200, again.rules())
    assert 110 < len(set(own.data.ids)) < 140
    mean = np.mean([forest.tree(at).estimate(new) for at in range(3)], axis=0)
    np.testing.assert_allclose(forest.estimate(new), mean)


def test_features_are_drawn_evenly():
    forest = ForestLearner(trees=400, features=1, max_depth=1).fit(noisy_table(50))
    roots = np.bincount([tree.nodes["feature"][0] for tree in forest.trees])
    assert roots == pytest.approx([100] * 4, abs=30)


def test_out_of_bag_counts_only_trees_that_never_saw_the_row():
    data = load_dataset("penguins")
    forest = ForestLearner(trees=8).fit(data)
    trees = [forest.tree(at) for at in range(8)]
    votes = sum(one.estimate(data) * ~data.shares_rows_with(one.data)[:, None] for one in trees)
    right = votes.argmax(axis=1) == data["species"]
    assert forest.out_of_bag()[-1] == pytest.approx(right[votes.any(axis=1)].mean())


def test_importances_are_those_of_scikit_learn():
    data = noisy_table(500)
    x = data.to_frame().drop(columns="y")
    stump = FULL_TREE.model_copy(update={"max_depth": 3}).fit(data)
    peer = DecisionTreeClassifier(criterion="entropy", max_depth=3).fit(x, data["y"])
    assert list(stump.importances().values()) == pytest.approx(peer.feature_importances_)
    peer = RandomForestClassifier(random_state=0).fit(x, data["y"])
    found = list(ForestLearner().fit(data).importances().values())
    assert found == pytest.approx(peer.feature_importances_, abs=0.02)


@pytest.mark.parametrize("name", ["iris", "penguins", "wine", "titanic"])
def test_as_accurate_as_scikit_learn(name):
    data = load_dataset(name)
    x, y = pd.get_dummies(data.to_frame().drop(columns=data.target.name)), data[data.target.name]
    ours, theirs = [], []
    for seed in range(6):
        held = np.random.default_rng(seed).random(len(data)) < 0.4
        model = ForestLearner(seed=seed).fit(data.take(~held))
        peer = RandomForestClassifier(random_state=seed).fit(x[~held], y[~held])
        ours += list(model.decide(data.take(held)) == y[held])
        theirs += list(peer.predict(x[held]) == y[held])
    assert np.mean(ours) > np.mean(theirs) - 0.01


@pytest.mark.parametrize("seed", [1, 14, 22])
def test_ten_rare_rows_in_one_tail_are_found_as_often_as_by_scikit_learn(seed):
    random = np.random.default_rng(seed)
    x, new = random.normal(size=(10_000, 2)), random.normal(size=(400_000, 2))
    edge = np.sort(x[:, 0])[-11]
    y, rare = x[:, 0] > edge, new[new[:, 0] > edge]
    model = ForestLearner().fit(table(a=x[:, 0], b=x[:, 1], y=y))
    found = np.mean(model.predict(table(a=rare[:, 0], b=rare[:, 1])) == "True")
    assert found > RandomForestClassifier(random_state=0).fit(x, y).predict(rare).mean() - 0.05
    near = table(a=[edge - 0.05, edge + 0.3], b=[0, 0])
    assert model.predict(near).tolist() == ["False", "True"]
