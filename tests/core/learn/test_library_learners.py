import os
import threading
import time

import numpy as np
import pandas as pd
import pytest
from making import noisy_table, table
from sklearn import linear_model as linear
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.impute import SimpleImputer
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler
from sklearn.svm import SVC, SVR

from satsuma.core import (
    BoostingLearner,
    ConstantLearner,
    DiscriminantLearner,
    KNNLearner,
    LinearRegressionLearner,
    LogisticLearner,
    NaiveBayesLearner,
    NetworkLearner,
    SVMLearner,
    Table,
    load_dataset,
    workers,
)
from satsuma.core.jobs import Cancelled, Job

PENGUINS = load_dataset("penguins").to_frame()
BOOSTED = {"max_depth": 3, "min_samples_leaf": 2}


def parts(target):
    frame = PENGUINS.dropna(subset=target)
    return frame[::2], frame[1::2]


def encoder(frame, learner):
    scale = getattr(learner, "scale", not isinstance(learner, BoostingLearner))
    words = frame.select_dtypes("category").columns
    return make_column_transformer(
        (
            make_pipeline(SimpleImputer(), StandardScaler() if scale else None),
            frame.columns.drop(words),
        ),
        (
            make_pipeline(
                SimpleImputer(strategy="most_frequent"), OneHotEncoder(sparse_output=False)
            ),
            words,
        ),
    )


@pytest.mark.parametrize(
    ("learner", "peer", "has_probabilities"),
    [
        (ConstantLearner(), DummyClassifier(), True),
        (KNNLearner(), KNeighborsClassifier(), True),
        (KNNLearner(k=7, scale=False), KNeighborsClassifier(7), True),
        (
            KNNLearner(distance="manhattan", votes="distance"),
            KNeighborsClassifier(metric="manhattan", weights="distance"),
            True,
        ),
        (KNNLearner(distance="pearson"), KNeighborsClassifier(metric="correlation"), True),
        (DiscriminantLearner(), LinearDiscriminantAnalysis(), True),
        (DiscriminantLearner(method="least_squares"), linear.RidgeClassifier(1e-8), False),
        (LogisticLearner(), linear.LogisticRegression(), True),
        (
            LogisticLearner(c=0.1, balance=True),
            linear.LogisticRegression(C=0.1, class_weight="balanced"),
            True,
        ),
        (SVMLearner(), SVC(break_ties=True), False),
        (
            SVMLearner(kernel="linear", balance=True),
            SVC(kernel="linear", class_weight="balanced"),
            False,
        ),
        (SVMLearner(kernel="polynomial", c=3), SVC(kernel="poly", coef0=1, C=3), False),
        (BoostingLearner(), HistGradientBoostingClassifier(**BOOSTED), True),
    ],
    ids=lambda value: type(value).__name__,
)
@pytest.mark.parametrize("target", ["species", "sex"])
def test_classes_are_those_of_the_pipeline(learner, peer, has_probabilities, target):
    train, test = parts(target)
    x, new = train.drop(columns=target), test.drop(columns=target)
    pipeline = make_pipeline(encoder(x, learner), peer).fit(x, train[target])
    model, rows = learner.fit(Table.from_frame(train, target)), Table.from_frame(new)
    assert model.predict(rows).tolist() == pipeline.predict(new).tolist()
    if has_probabilities:
        np.testing.assert_allclose(
            model.predict_proba(rows), pipeline.predict_proba(new), atol=1e-6
        )


@pytest.mark.parametrize(
    ("learner", "peer"),
    [
        (ConstantLearner(), DummyRegressor()),
        (KNNLearner(), KNeighborsRegressor()),
        (LinearRegressionLearner(), linear.LinearRegression()),
        (LinearRegressionLearner(penalty="ridge", strength=5), linear.Ridge(5)),
        (LinearRegressionLearner(penalty="lasso", strength=20), linear.Lasso(20)),
        (SVMLearner(), TransformedTargetRegressor(SVR(), transformer=StandardScaler())),
        (BoostingLearner(), HistGradientBoostingRegressor(**BOOSTED)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_numbers_are_those_of_the_pipeline(learner, peer):
    train, test = parts("body_mass_g")
    x, new = (part.drop(columns="body_mass_g") for part in (train, test))
    expected = make_pipeline(encoder(x, learner), peer).fit(x, train["body_mass_g"]).predict(new)
    model = learner.fit(Table.from_frame(train, "body_mass_g"))
    np.testing.assert_allclose(model.predict(Table.from_frame(new)), expected, rtol=1e-3)


def test_polynomials():
    data = noisy_table(60, 2, classes=0)
    x = data.to_frame().drop(columns="y")
    steps = StandardScaler(), PolynomialFeatures(3, include_bias=False), StandardScaler()
    expected = make_pipeline(*steps, linear.Ridge(2)).fit(x, data["y"]).predict(x)
    model = LinearRegressionLearner(degree=3, penalty="ridge", strength=2).fit(data)
    np.testing.assert_allclose(model.predict(data), expected)
    assert model.design.names[2:6] == ["x0²", "x0 × x1", "x1²", "x0³"]
    twelve = table(x=np.linspace(0, 1, 12), y=np.random.default_rng(0).normal(size=12))
    exact = LinearRegressionLearner(degree=11).fit(twelve).predict(twelve)
    np.testing.assert_allclose(exact, twelve["y"], atol=1e-6)


def test_naive_bayes_multiplies_the_two_kinds():
    frame = PENGUINS.dropna()
    numbers, y = StandardScaler().fit_transform(frame.select_dtypes("number")), frame["species"]
    codes = np.column_stack([frame[name].cat.codes for name in ("island", "sex")])
    joint = GaussianNB().fit(numbers, y).predict_proba(numbers)
    joint *= CategoricalNB().fit(codes, y).predict_proba(codes) / np.bincount(y.cat.codes)
    data = Table.from_frame(frame, "species")
    found = NaiveBayesLearner().fit(data).predict_proba(data)
    np.testing.assert_allclose(found, joint / joint.sum(axis=1, keepdims=True), atol=1e-9)


def test_the_network_is_the_librarys_and_reports_its_losses(iris):
    order = np.random.default_rng(0).permutation(150)
    x = StandardScaler().fit_transform(iris.to_frame().drop(columns="species"))
    peer = MLPClassifier((32,), learning_rate_init=0.01, random_state=np.random.RandomState(0))
    for _ in range(20):
        peer.partial_fit(x[order[22:]], iris["species"][order[22:]], classes=[0, 1, 2])
    model = NetworkLearner(epochs=20).fit(iris)
    expected = peer.predict_proba(x)
    np.testing.assert_allclose(model.predict_proba(iris), expected, atol=1e-9)
    losses = -np.log(expected[np.arange(150), iris["species"]])[order]
    assert model.losses[-1] == pytest.approx([losses[22:].mean(), losses[:22].mean()])
    staged = NetworkLearner().fit_along(iris, "epochs", [3, 20])
    assert np.array_equal(list(staged)[1].predict_proba(iris), model.predict_proba(iris))


def test_the_insects():
    insects = load_dataset("insects")
    new = table(**{"abdomen length": [5.1], "antenna length": [7.0]})
    hard = SVMLearner(kernel="linear", c=1e6, scale=False)
    for learner in (DiscriminantLearner(), KNNLearner(k=3), hard):
        assert learner.fit(insects).predict(new).tolist() == ["katydid"]
    model = hard.fit(insects)
    weights, constant = model.score(0, 1)
    assert [*weights, constant] == pytest.approx([0.526, 0.194, -3.484], abs=2e-3)
    support = insects.take(model.support).to_frame().iloc[:, :2].to_numpy().tolist()
    assert sorted(support) == [[2.7, 5.5], [5.4, 8.5], [6.1, 6.6]]


@pytest.mark.parametrize(
    "learner", [LogisticLearner(), DiscriminantLearner(), SVMLearner(kernel="linear")]
)
def test_the_winner_beats_the_others_by_their_lines(iris, learner):
    model = learner.fit(iris)
    for row, winner in list(enumerate(model.decide(iris)))[::10]:
        for loser in {0, 1, 2} - {winner}:
            weights, constant = model.score(loser, winner)
            assert model.terms(iris)[row] @ weights + constant > 0


def test_a_new_category_is_no_known_one():
    train = table(c=list("aabb"), y=[1.0, 1, 3, 3])
    model = LinearRegressionLearner(penalty="ridge").fit(train)
    assert model.predict(table(c=pd.Categorical(["z", "a"])))[0] == pytest.approx(2)


def test_a_long_fit_runs_apart_and_can_be_ended():
    job, ended = Job(), []

    def fit():
        with pytest.raises(Cancelled):
            job.run(lambda: SVMLearner().fit(noisy_table(150_000)))
        ended.append(True)

    worker = Job().run(lambda: workers.in_a_process(os.getpid))
    thread = threading.Thread(target=fit)
    thread.start()
    while "takes about" not in job.activity:
        time.sleep(0.01)
    time.sleep(0.3)
    job.cancel()
    thread.join(20)
    assert ended
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
