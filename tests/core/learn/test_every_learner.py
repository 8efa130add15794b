"""What every learner must do, whatever the data."""

import numpy as np
import pandas as pd
import pytest
from making import noisy_table, run, table

from satsuma.core import Learner, SatsumaError, Table, cross_validate
from satsuma.widgets import all_widgets

QUICK = {"epochs": 30, "trees": 20}
LEARNERS = {
    widget.id: widget.settings(**{k: v for k, v in QUICK.items() if k in widget.defaults()})
    for widget in all_widgets().values()
    if issubclass(widget.settings, Learner)
}
CASES = [
    pytest.param(learner, has_classes, id=f"{name}-{'classes' if has_classes else 'numbers'}")
    for name, learner in LEARNERS.items()
    for has_classes in (True, False)
    if getattr(learner, "takes_classes" if has_classes else "takes_numbers", True)
]


def awkward(has_classes, seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=120)
    y = np.where(np.arange(120) < 2, "rare", np.where(x > 0, "high", "low"))
    return pd.DataFrame(
        {
            "x": x,
            "note": [f"row {at}" for at in range(120)],
            "when": pd.to_datetime(random.integers(0, 2**30, 120), unit="s"),
            "constant": 7.0,
            "empty": np.nan,
            "no category": pd.Categorical([None] * 120, ["a"]),
            "wild": random.choice([np.inf, -np.inf, np.nan, 1, 2], 120),
            "kind": random.choice(["a", "b", f"only in {seed}", None], 120),
            "y": y if has_classes else x * 3,
        }
    )


@pytest.mark.parametrize(("learner", "has_classes"), CASES)
def test_awkward_columns_and_a_rare_class(learner, has_classes):
    train, test = (Table.from_frame(awkward(has_classes, seed), "y", ["note"]) for seed in (0, 1))
    model = learner.fit(train)
    estimates = model.estimate(test)
    assert np.isfinite(estimates).all()
    assert not has_classes or estimates.sum(axis=1) == pytest.approx(1)
    assert len(model.predict(test.take(slice(0)))) == 0
    reordered = Table.from_frame(test.to_frame().iloc[:, ::-1].drop(columns="y"), None, ["note"])
    assert np.array_equal(learner.fit(train).estimate(reordered), estimates)
    scores = cross_validate(train, {"it": learner}).scores["it"]
    if learner is not LEARNERS["constant"]:
        assert scores["accuracy"] > 0.7 if has_classes else scores["r2"] > 0.4


@pytest.mark.parametrize(("learner", "has_classes"), CASES)
def test_one_row_or_one_answer(learner, has_classes):
    answer = "a" if has_classes else 2.0
    for data in (table(x=[1], y=[answer]), table(x=[1, 2, 3], y=[answer] * 3)):
        assert learner.fit(data).predict(table(x=[9])).tolist() == [answer]


@pytest.mark.parametrize("name", LEARNERS)
def test_threads_change_nothing(name, monkeypatch):
    learner = LEARNERS[name]
    rows = 21_000 if name == "gradient_boosting" else 2_500
    data, found = noisy_table(rows, classes=3 * getattr(learner, "takes_classes", True)), []
    for threads in "12":
        monkeypatch.setenv("SATSUMA_THREADS", threads)
        found.append(learner.fit(data).estimate(data))
    assert np.array_equal(*found)


@pytest.mark.parametrize(
    "name", sorted(n for n, one in LEARNERS.items() if hasattr(one, "balance"))
)
def test_balancing_finds_more_of_a_rare_class(name):
    def sample(seed):
        is_rare = np.arange(600) < 30
        x = np.random.default_rng(seed).normal(size=600) + 1.2 * is_rare
        return table(x=x, y=np.where(is_rare, "rare", "common"))

    learner = (
        LEARNERS[name].with_setting("max_depth", 2) if name == "random_forest" else LEARNERS[name]
    )
    plain, balanced = (
        (
            learner.with_setting("balance", on).fit(sample(0)).predict(sample(1))[:30] == "rare"
        ).mean()
        for on in (False, True)
    )
    assert balanced > plain + 0.2


def test_the_wrong_kind_of_target_names_the_learner_to_use(iris):
    with pytest.raises(SatsumaError, match="Try Logistic Regression"):
        LEARNERS["linear_regression"].fit(iris)


def test_all_in_one_test_and_score_on_the_penguins():
    links = [f"{name}.learner s.learners" for name in LEARNERS]
    nodes = {name: name for name in LEARNERS}
    result = run(
        "d.data s.data", *links, d=("datasets", {"name": "penguins"}), s="test_and_score", **nodes
    )["s"]
    scores = {name: one["accuracy"] for name, one in result.summary["scores"].items()}
    assert scores.pop("constant") == pytest.approx(152 / 344)
    assert scores.keys() == LEARNERS.keys() - {"constant", "linear_regression"}
    assert min(scores.values()) > 0.93
    assert "Linear Regression: This learner predicts a number" in result.messages[0].text
