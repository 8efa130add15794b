import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from making import FULL_TREE, NO_LIMITS, noisy_table, table
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from satsuma.core import SatsumaError, Table, TreeLearner, load_dataset
from satsuma.core.data.impurity import impurity
from satsuma.core.data.shuffle import shuffle_columns
from satsuma.core.jobs import Cancelled, Job
from satsuma.core.learn.tree import growing
from satsuma.core.learn.tree.layout import lay_out
from satsuma.core.learn.tree.pruning import collapse_prices


def accuracy(model, data):
    return np.mean(model.predict(data) == data.target.names(data[data.target.name]))


def test_the_default_iris_tree(iris):
    model = TreeLearner().fit(iris)
    assert (model.nodes, model.leaves, model.depth) == (9, 5, 4)
    assert accuracy(model, iris) == 147 / 150
    leaves = model.class_counts(np.flatnonzero(model.tree.is_leaf))
    assert leaves.tolist() == [[50, 0, 0], [0, 47, 1], [0, 0, 3], [0, 2, 1], [0, 1, 45]]
    assert model.rules().splitlines()[:2] == [
        "IF petal length ≤ 2.45 THEN species = setosa (50 of 50 rows)",
        "IF petal length > 2.45 and ≤ 4.95 AND petal width ≤ 1.75"
        " THEN species = versicolor (47 of 48 rows)",
    ]


def test_a_tree_memorises_shuffled_classes(iris):
    shuffled = [shuffle_columns(iris, ["species"], 150, seed) for seed in range(30)]
    for learner, right, nodes in ((TreeLearner(), 0.795, 98), (FULL_TREE, 0.995, 160)):
        models = [learner.fit(data) for data in shuffled]
        assert np.mean([accuracy(m, m.data) for m in models]) == pytest.approx(right, abs=0.015)
        assert np.mean([m.nodes for m in models]) == pytest.approx(nodes, abs=4)


def test_entropy_in_bits():
    assert impurity(np.array([6, 1, 1]), "entropy") == pytest.approx(1.061, abs=5e-4)
    assert impurity(np.array([2, 2, 1, 1, 1, 1]), "entropy") == 2.5


@pytest.mark.parametrize("criterion", ["entropy", "gini", "gain_ratio", "error"])
def test_xor_is_fitted_though_no_first_split_gains(criterion):
    data = table(a=[0, 0, 1, 1], b=[0, 1, 0, 1], y=list("nyyn"))
    assert accuracy(TreeLearner(criterion=criterion, **NO_LIMITS).fit(data), data) == 1


@pytest.mark.parametrize(
    "x",
    [
        [1.0, np.nan],
        [-np.inf, np.inf],
        [np.inf, np.nan],
        [1.0, np.nextafter(1, 2)],
        [1e308, 1.7e308],
    ],
)
def test_any_two_different_values_can_be_parted(x):
    data = table(x=x, y=list("ab"))
    assert accuracy(FULL_TREE.fit(data), data) == 1


@pytest.mark.parametrize("criterion", ["entropy", "gini", None])
def test_a_large_tree_predicts_as_scikit_learns(criterion):
    data = noisy_table(20_000, 6, classes=3 if criterion else 0)
    frame = data.to_frame()
    limits = {"max_depth": 6, "min_samples_leaf": 40}
    theirs = (
        DecisionTreeClassifier(criterion=criterion, **limits)
        if criterion
        else DecisionTreeRegressor(**limits)
    )
    x = frame.drop(columns="y")
    theirs.fit(x, frame["y"])
    ours = TreeLearner(
        criterion=criterion or "gini", max_depth=6, min_leaf=40, stop_at_majority=None
    ).fit(data)
    assert ours.nodes == theirs.tree_.node_count
    # Small leaves can tie, and scikit-learn breaks ties at random: compare what both minimise.
    leaves, its_leaves = np.flatnonzero(ours.tree.is_leaf), theirs.tree_.children_left < 0
    left = sum(ours.impurity(leaf) * ours.tree.nodes["size"][leaf] for leaf in leaves)
    assert left == pytest.approx(
        (theirs.tree_.impurity * theirs.tree_.n_node_samples)[its_leaves].sum()
    )
    if criterion:
        np.testing.assert_array_equal(ours.predict(data), theirs.predict(x))
    else:
        np.testing.assert_allclose(ours.predict(data), theirs.predict(x))


@pytest.mark.parametrize("binary", [True, False])
def test_threads_do_not_change_the_tree(monkeypatch, binary):
    frame = noisy_table(30_000).to_frame()
    frame["kind"] = (frame["x0"] * 30).round().astype(str)
    frame.loc[::7, ["x1", "kind"]] = None
    data, trees = Table.from_frame(frame, "y"), []
    for threads, cells_per_task in ((1, 10**9), (1, 40_000), (5, 40_000)):
        monkeypatch.setattr(growing, "thread_count", lambda threads=threads: threads)
        monkeypatch.setattr(growing, "_CELLS_PER_TASK", cells_per_task)
        trees.append(TreeLearner(binary=binary, **NO_LIMITS).fit(data))
    assert all(np.array_equal(one.tree.nodes, trees[0].tree.nodes) for one in trees)
    assert accuracy(trees[0], data) == 1


def test_hundreds_of_classes_and_a_thousand_categories():
    codes = np.arange(5_000) % 1_000
    data = table(x=codes.astype(str), y=(codes * 7 % 300).astype(str))
    assert accuracy(FULL_TREE.fit(data), data) == 1


def test_columns_and_categories_are_matched_by_name():
    frame = load_dataset("titanic").to_frame()
    model = FULL_TREE.fit(Table.from_frame(frame, "survived"))
    part = frame[frame["status"] != "first"]
    expected = model.predict_proba(Table.from_frame(part, "survived"))
    reordered = part[["sex", "survived", "age", "status"]].apply(
        lambda cells: pd.Categorical(cells.astype(str), sorted(set(cells), reverse=True))
    )
    for other in (reordered, part.astype(str), part.drop(columns="survived").astype(str)):
        np.testing.assert_array_equal(model.predict_proba(Table.from_frame(other)), expected)


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("binary", [False, True])
def test_what_training_never_saw_follows_the_largest_branch(ordered, binary):
    x = pd.Categorical(list("abbb"), list("ab"), ordered)
    learner = TreeLearner(binary=binary, **NO_LIMITS)
    assert learner.fit(table(x=x, y=list("pqqq"))).predict(
        table(x=["new", None, "a"])
    ).tolist() == list("qqp")
    with_gap = learner.fit(
        table(x=pd.Categorical([*"abbb", None], list("ab"), ordered), y=list("pqqqp"))
    )
    assert with_gap.predict(table(x=["new", None])).tolist() == list("qp")


def test_test_data_that_cannot_be_read_are_refused_by_name(iris):
    model = TreeLearner().fit(iris)
    with pytest.raises(SatsumaError, match="lack “petal width”"):
        model.predict(iris.keep_columns(["petal length"]))
    with pytest.raises(SatsumaError, match="“petal width” is categorical here"):
        model.predict(table(**{"petal length": [1.0], "petal width": ["wide"]}))


def test_collapse_prices_are_scikit_learns_alphas():
    data = noisy_table(400, classes=0)
    frame, tree = data.to_frame(), TreeLearner(min_leaf=8).fit(data).tree
    theirs = DecisionTreeRegressor(min_samples_leaf=8)
    alphas = theirs.cost_complexity_pruning_path(frame.drop(columns="y"), frame["y"]).ccp_alphas
    prices = collapse_prices(tree)
    np.testing.assert_allclose(np.unique(prices), alphas, atol=1e-12)
    middle = (alphas[20] + alphas[21]) / 2
    theirs.set_params(ccp_alpha=middle).fit(frame.drop(columns="y"), frame["y"])
    assert tree.cut_back(prices <= middle).leaves == theirs.get_n_leaves()


def test_pruning_removes_noise_and_keeps_signal(iris):
    pruned = TreeLearner(prune="cv", **NO_LIMITS)
    noise = [pruned.fit(shuffle_columns(iris, ["species"], 150, seed)).nodes for seed in range(9)]
    assert np.median(noise) <= 9
    train, test = noisy_table(3_000), noisy_table(3_000, seed=1)
    assert accuracy(pruned.fit(train), test) > accuracy(FULL_TREE.fit(train), test) + 0.02


def test_a_pruned_tree_still_routes_categories():
    data = load_dataset("titanic")
    model = TreeLearner(prune="cv").fit(data)
    assert 1 < model.nodes < TreeLearner().fit(data).nodes
    for leaf in np.flatnonzero(model.tree.is_leaf):
        counts = model.class_counts(np.array([leaf]))
        shares = model.predict_proba(data.take(model.tree.rows_of(leaf)))
        np.testing.assert_allclose(shares, np.tile(counts / counts.sum(), (len(shares), 1)))


def test_a_fit_stops_when_cancelled():
    # Gain ratio peels noise off row by row, so this would take many minutes.
    data, job = shuffle_columns(noisy_table(400_000), ["y"], 400_000, 0), Job()
    threading.Timer(0.3, job.cancel).start()
    with pytest.raises(Cancelled):
        job.run(lambda: TreeLearner(criterion="gain_ratio", **NO_LIMITS).fit(data))


@pytest.mark.parametrize("binary", [True, False])
def test_a_layout_is_tidy(binary):
    data = shuffle_columns(load_dataset("penguins"), ["species"], 344, 0)
    tree = TreeLearner(binary=binary, **NO_LIMITS).fit(data).tree
    layout = lay_out(tree)
    x_of = dict(zip(layout.nodes.tolist(), layout.x, strict=True))
    assert layout.room.min() >= 1 - 1e-9
    assert layout.width < tree.leaves
    for node in np.flatnonzero(~tree.is_leaf):
        xs = [x_of[child] for child in tree.children(node)]
        assert xs == sorted(xs)
        assert x_of[node] == pytest.approx((xs[0] + xs[-1]) / 2)
    assert sorted(lay_out(tree, (1,), 2).nodes) == sorted(
        node
        for node in range(len(tree))
        if tree.nodes["depth"][node] <= 2 and 1 not in tree.lineage(node)[:-1]
    )


def test_core_refuses_a_second_name():
    root = Path(__file__).parents[3]
    done = subprocess.run(
        [sys.executable, "-c", "import core"], cwd=root, capture_output=True, text=True
    )
    assert "Import this package as satsuma.core" in done.stderr
