import numpy as np
import pytest
from making import FULL_TREE, noisy_table, table
from sklearn import metrics
from sklearn.model_selection import cross_val_predict
from sklearn.tree import DecisionTreeClassifier

from satsuma.core import SatsumaError, TreeLearner, cross_validate, load_dataset
from satsuma.core.data.shuffle import shuffle_columns
from satsuma.core.data.splits import Splitter
from satsuma.core.evaluate.scores import default_focus, score
from satsuma.core.evaluate.testing import Scheme, evaluate


@pytest.mark.parametrize(("classes", "focus"), [(2, 0), (2, 1), (4, None), (4, 2)])
def test_class_scores_are_scikit_learns(classes, focus):
    random = np.random.default_rng(classes)
    actual = random.integers(0, classes, 200)
    votes = random.integers(0, 3, (200, classes)) + np.eye(classes)[actual] + np.eye(classes)[0]
    shares = votes / votes.sum(axis=1, keepdims=True)
    called, labels = shares.argmax(axis=1), range(classes) if focus is None else [focus]
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        actual, called, labels=labels, average="macro"
    )
    assert score(actual, shares, focus) == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(actual, called),
            "auc": np.mean([metrics.roc_auc_score(actual == k, shares[:, k]) for k in labels]),
            "f1": f1,
            "precision": precision,
            "recall": recall,
            "mcc": metrics.matthews_corrcoef(actual, called),
            "log_loss": metrics.log_loss(actual, shares),
        }
    )


def test_number_scores_are_scikit_learns():
    actual, predicted = np.random.default_rng(0).normal(size=(2, 50))
    assert score(actual, predicted) == pytest.approx(
        {
            "rmse": metrics.root_mean_squared_error(actual, predicted),
            "mae": metrics.mean_absolute_error(actual, predicted),
            "r2": metrics.r2_score(actual, predicted),
        }
    )


def test_always_saying_the_majority_has_no_recall():
    actual = np.repeat([1, 0], [9_990, 10])
    scores = score(actual, np.tile([0.0, 1.0], (10_000, 1)), default_focus(actual, 2))
    assert (scores["accuracy"], scores["recall"]) == (0.999, 0)


def test_cross_validation_is_scikit_learns_on_the_same_folds():
    data = noisy_table(2_000)
    frame, folds = data.to_frame(), list(Splitter(data, seed=3).cross_validation(4))
    theirs = DecisionTreeClassifier(criterion="entropy", max_depth=3)
    predicted = cross_val_predict(theirs, frame.drop(columns="y"), frame["y"], cv=folds)
    ours = TreeLearner(max_depth=3, stop_at_majority=None, min_leaf=1)
    scores = cross_validate(data, [ours, ours], folds=4, seed=3).scores
    assert (
        scores["tree"]["accuracy"]
        == scores["tree_2"]["accuracy"]
        == np.mean(predicted == frame["y"])
    )


@pytest.mark.parametrize(
    "scheme",
    [
        Scheme(folds=10),
        Scheme(method="random_sampling", repeats=100),
        Scheme(method="leave_one_out"),
    ],
)
def test_iris_scores_well_and_shuffled_iris_does_not(iris, scheme):
    assert (
        0.92 <= evaluate(scheme, iris, {"t": ("t", TreeLearner())}).scores["t"]["accuracy"] <= 0.96
    )
    noise = evaluate(
        scheme, shuffle_columns(iris, ["species"], 150, 0), {"t": ("t", FULL_TREE)}
    ).scores["t"]
    assert noise["train_accuracy"] > 0.99
    assert noise["accuracy"] == pytest.approx(1 / 3, abs=0.08)


def test_a_bootstrap_does_not_leak_into_the_test(iris):
    noise = shuffle_columns(iris, ["species"], 150, 0)
    repeated = noise.take(np.repeat(np.arange(150), 3))
    assert cross_validate(repeated, [FULL_TREE]).scores["tree"]["accuracy"] < 0.45


def test_test_data_may_order_their_classes_otherwise_and_add_one():
    train, test = table(x=[0, 1], y=["m", "z"]), table(x=[1, 0, 0], y=["z", "m", "a"])
    results = evaluate(Scheme(method="test_data"), train, {"t": ("t", FULL_TREE)}, test)
    assert results.target.values == ("m", "z", "a")
    assert results.scores["t"]["accuracy"] == 2 / 3
    assert results.to_table().to_frame()["t"].tolist() == ["z", "m", "m"]


def test_each_tested_row_names_its_fold(iris):
    tested = cross_validate(iris, [TreeLearner()], folds=4).to_table()
    np.testing.assert_array_equal(tested["Fold"], Splitter(iris).folds(4)[tested.row_numbers() - 1])


def test_two_classes_are_scored_on_the_rarer():
    assert cross_validate(load_dataset("titanic"), [TreeLearner()]).focus_name == "yes"


def test_one_failing_learner_does_not_hide_the_others(iris):
    class Broken(TreeLearner):
        def fit(self, table):
            raise SatsumaError("It cannot.")

    results = evaluate(Scheme(), iris, {"a": ("A", Broken()), "b": ("B", TreeLearner())})
    assert (results.failures, list(results.scores)) == ({"a": "It cannot."}, ["b"])
    with pytest.raises(SatsumaError, match="broken: It cannot"):
        cross_validate(iris, [TreeLearner(), Broken()])
