import numpy as np
import pytest
from making import FULL_TREE, NO_LIMITS, noisy_table, run, table
from scipy import stats
from sklearn import model_selection as peer
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from satsuma.core import (
    ForestLearner,
    KNNLearner,
    LinearRegressionLearner,
    LogisticLearner,
    TreeLearner,
    cross_validate,
    load_dataset,
)
from satsuma.core.data.splits import Splitter
from satsuma.core.evaluate.chance import p_of_difference, permutation_test
from satsuma.core.evaluate.curves import (
    TunedLearner,
    growing_splits,
    learning_curve,
    validation_curve,
)
from satsuma.core.evaluate.decomposing import bias_and_variance

WINE = load_dataset("wine")
X, Y = WINE.to_frame().drop(columns="cultivar"), WINE["cultivar"]
PAIRS = pytest.mark.parametrize(
    ("learner", "setting", "values", "theirs", "parameter"),
    [
        (
            KNNLearner(),
            "k",
            (1, 4, 30),
            KNeighborsClassifier(),
            "kneighborsclassifier__n_neighbors",
        ),
        (LogisticLearner(), "c", (0.001, 0.1, 10), LogisticRegression(), "logisticregression__C"),
    ],
)


@PAIRS
def test_both_curves_are_those_of_scikit_learn(learner, setting, values, theirs, parameter):
    pipeline, folds = (
        make_pipeline(StandardScaler(), theirs),
        list(Splitter(WINE).cross_validation(5)),
    )
    curve = validation_curve(learner, WINE, setting, values, 5, 0)
    expected = peer.validation_curve(
        pipeline, X, Y, param_name=parameter, param_range=values, cv=folds
    )
    np.testing.assert_allclose([curve.train, curve.test], expected)
    curve, growing = learning_curve(learner, WINE, 5, 0), growing_splits(WINE, 5, 0)
    assert [sorted(split.train) for split in growing] == [list(split.train) for split in folds]
    expected = peer.learning_curve(pipeline, X, Y, train_sizes=curve.values, cv=growing)
    np.testing.assert_allclose([curve.train, curve.test], expected[1:])


@pytest.mark.parametrize("classes", [3, 0])
@pytest.mark.parametrize(
    ("learner", "setting"),
    [(FULL_TREE, "max_depth"), (TreeLearner(), "max_depth"), (ForestLearner(), "trees")],
)
def test_a_curve_from_one_fit_is_that_of_fitting_each_value(learner, setting, classes):
    data, values, metric = (
        noisy_table(150, classes=classes),
        (1, 2, 5, 9, 30),
        "accuracy" if classes else "rmse",
    )
    curve = validation_curve(learner, data, setting, values, 4, 7)
    for place, value in enumerate(values):
        outcome = cross_validate(data, {"it": learner.with_setting(setting, value)}, 4, 7).outcomes[
            "it"
        ]
        assert curve.test[place] == pytest.approx([fold[metric] for fold in outcome.test_folds])
        assert curve.train[place] == pytest.approx([fold[metric] for fold in outcome.train_folds])


def test_shuffled_iris_with_no_typed_value():
    links = "d.data r.data", "r.data c.data", "t.learner c.learner"
    result = run(*links, d="datasets", r="randomize", t=("tree", NO_LIMITS), c="validation_curve")[
        "c"
    ]
    summary = result.summary
    assert (summary["setting"], summary["values"][:3]) == ("max_depth", [1, 2, 3])
    assert summary["train"][-1] >= 0.99
    assert summary["test"] == pytest.approx([1 / 3] * len(summary["test"]), abs=0.07)
    assert result.outputs["learner"].max_depth == summary["best"]


def test_the_tuned_learner_is_a_nested_search():
    class SameFolds:
        def split(self, x, y, groups=None):
            return Splitter(WINE.take(x.index.to_numpy())).cross_validation(5)

        def get_n_splits(self, *_, **__):
            return 5

    pipeline, grid = make_pipeline(StandardScaler(), KNeighborsClassifier()), (60, 20, 5, 1)
    search = peer.GridSearchCV(
        pipeline, {"kneighborsclassifier__n_neighbors": grid}, cv=SameFolds()
    )
    tuned = TunedLearner(learner=KNNLearner(), setting="k", values=sorted(grid))
    folds = cross_validate(WINE, {"it": tuned}).outcomes["it"].test_folds
    assert [fold["accuracy"] for fold in folds] == pytest.approx(
        peer.cross_val_score(search, X, Y, cv=SameFolds())
    )


def test_bias_and_variance_of_polynomials_are_as_in_theory():
    data = run(it=("generate_data", {"shape": "curve", "rows": 1_000, "noise": 0.5}))["it"].outputs[
        "data"
    ]
    parts = bias_and_variance(LinearRegressionLearner(), data, "degree", (1, 7), 60, 0)
    assert parts.noise == pytest.approx([0.25] * 2, rel=0.1)
    assert parts.bias == pytest.approx([1 / 2 - 3 / np.pi**2, 0], abs=0.015)
    assert parts.variance[1] == pytest.approx(0.25 * 8 / 1_000, rel=0.3)


def test_for_classes_the_parts_add_up_to_the_error_rate(iris):
    parts = bias_and_variance(FULL_TREE, iris, "max_depth", (1, 9), 50, 0)
    assert (parts.noise, parts.error[1]) == (None, pytest.approx(0.055, abs=0.015))
    assert parts.bias[0] > parts.bias[1] + 0.1


def test_the_permutation_test(iris):
    real = permutation_test(FULL_TREE, iris, 40, 5, 0)
    assert (real.p_value, real.shuffled.mean()) == (1 / 41, pytest.approx(1 / 3, abs=0.02))
    assert permutation_test(FULL_TREE, noisy_table(60, classes=0), 20, 3, 0).shuffled.mean() > 1.5
    noise = [table(x=np.random.default_rng(n).random(30), y=list("ab") * 15) for n in range(30)]
    assert np.mean([permutation_test(FULL_TREE, one, 9, 3, 0).p_value for one in noise]) > 0.4


def test_the_corrected_t_test_follows_its_formula():
    results = cross_validate(noisy_table(300), [TreeLearner(max_depth=1), KNNLearner()], folds=10)
    first, second = results.outcomes.values()
    gaps = [
        a["accuracy"] - b["accuracy"]
        for a, b in zip(first.test_folds, second.test_folds, strict=True)
    ]
    t = np.mean(gaps) / np.sqrt((1 / 10 + 1 / 9) * np.var(gaps, ddof=1))
    assert p_of_difference(results, first, second) == pytest.approx(2 * stats.t.sf(abs(t), 9))
    assert p_of_difference(results, first, first) == 1
