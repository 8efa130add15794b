import numpy as np
import pytest
from making import FULL_TREE, noisy_table, run_widget, table
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import KBinsDiscretizer, MinMaxScaler, OneHotEncoder, StandardScaler

from satsuma.core import (
    Discretize,
    Impute,
    KeepBest,
    OneHot,
    Preprocessor,
    Scale,
    Table,
    cross_validate,
    load_dataset,
)
from satsuma.core.data.changes import prepared_like

PENGUINS = load_dataset("penguins")
NUMBERS = [feature.name for feature in PENGUINS.features if feature.is_continuous]
TRAIN, TEST = PENGUINS.take(slice(0, None, 2)), PENGUINS.take(slice(1, None, 2))


def on_test_rows(step, train=TRAIN, test=TEST):
    return prepared_like(test, Preprocessor(steps=[step]).fit(train)).to_frame()


@pytest.mark.parametrize(
    ("step", "peer"),
    [
        (Impute(), SimpleImputer()),
        (Impute(method="median"), SimpleImputer(strategy="median")),
        (Scale(), StandardScaler()),
        (Scale(method="range"), MinMaxScaler()),
    ],
)
def test_numbers_come_out_as_in_scikit_learn(step, peer):
    expected = peer.fit(TRAIN.to_frame()[NUMBERS]).transform(TEST.to_frame()[NUMBERS])
    np.testing.assert_allclose(on_test_rows(step)[NUMBERS], expected, atol=1e-9)


def test_a_missing_category_becomes_the_commonest():
    assert on_test_rows(Impute(), table(c=list("abb")), table(c=[None, "a"]))["c"].tolist() == [
        "b",
        "a",
    ]


def test_one_hot_matches_by_name_and_a_new_category_is_all_zeros():
    train, test = table(c=list("abc")), table(c=list("zcb"))
    expected = OneHotEncoder(handle_unknown="ignore").fit(train.to_frame())
    made = on_test_rows(OneHot(), train, test)
    assert list(made) == ["c=a", "c=b", "c=c"]
    assert made.to_numpy().tolist() == expected.transform(test.to_frame()).toarray().tolist()


@pytest.mark.parametrize(
    ("method", "strategy"),
    [("width", "uniform"), ("frequency", "quantile"), ("clustering", "kmeans")],
)
def test_bins_are_those_of_scikit_learn(method, strategy):
    random = np.random.default_rng(0)
    data = table(x=random.normal(size=400) + random.choice([0, 7, 15, 21], 400))
    expected = KBinsDiscretizer(4, encode="ordinal", strategy=strategy)
    made = Preprocessor(steps=[Discretize(method=method)]).fit(data)
    assert made["x"].tolist() == expected.fit_transform(data.to_frame())[:, 0].tolist()


def test_the_best_are_those_that_rank_keeps(iris):
    kept = Preprocessor(steps=[KeepBest(keep=2)]).fit(iris)
    assert [feature.name for feature in kept.features] == ["petal length", "petal width"]


def test_steps_inside_a_learner_never_see_the_test_fold():
    best, scores = Preprocessor(steps=[KeepBest(keep=3)]), []
    for seed in range(8):
        noise = pure_noise(seed)
        scores.append(
            [
                cross_validate(data, {"it": learner}).scores["it"]["accuracy"]
                for data, learner in ((noise, FULL_TREE.after(best)), (best.fit(noise), FULL_TREE))
            ]
        )
    inside, before = np.mean(scores, axis=0)
    assert inside == pytest.approx(0.5, abs=0.07)
    assert before > inside + 0.1


def pure_noise(seed):
    random = np.random.default_rng(seed)
    columns = {f"x{at}": random.normal(size=50) for at in range(400)}
    return table(y=list("ab") * 25, **columns)


def test_a_model_takes_raw_rows_and_prepared_ones_alike():
    steps = Preprocessor(steps=[Impute(), OneHot(), Scale(), Discretize(bins=6)])
    prepared = steps.fit(PENGUINS)
    model = FULL_TREE.fit(prepared)
    assert model.predict(PENGUINS).tolist() == model.predict(prepared).tolist()
    assert np.mean(model.predict(PENGUINS) == PENGUINS.to_frame()["species"]) > 0.99


def test_the_target_and_the_metas_stay():
    data = Table.from_frame(noisy_table(50, classes=0).to_frame(), "y", ["x0"])
    made = run_widget("preprocess", data, steps=[{"step": "scale"}]).outputs["data"]
    assert all(np.array_equal(made[name], data[name]) for name in ("y", "x0"))
    assert made["x1"].std() == pytest.approx(1)


def test_two_scalings_of_an_empty_column_are_equal():
    rows = table(x=[np.nan] * 3, y=["a", "b", "a"])
    scaling = Preprocessor(steps=[Scale(method="range")])
    assert scaling.fit(rows) == scaling.fit(rows)
