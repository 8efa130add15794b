import numpy as np
import pytest
from making import run

from satsuma.core.data.generators import SHAPES


def generated(shape, **settings):
    return run(it=("generate_data", {"shape": shape, **settings}))["it"].outputs["data"]


@pytest.mark.parametrize("shape", sorted(SHAPES.keys() - {"noise", "curve", "rare"}))
def test_with_no_noise_every_row_obeys_the_true_rule(shape):
    data = generated(shape, noise=0, rows=500)
    scores = data.rule.answer(*(data[name] for name in data.rule.features))
    assert np.mean(scores.argmax(axis=1) == data[data.target.name]) > 0.995
    assert np.bincount(data[data.target.name]).min() > 100


@pytest.mark.parametrize(
    ("shape", "is_a"),
    [
        ("bars_less", lambda left, right: left < right),
        ("bars_equal", lambda left, right: left == right),
        ("bars_sum", lambda left, right: (left + right) ** 2 <= 100),
    ],
)
def test_the_bar_puzzles(shape, is_a):
    data = generated(shape)
    assert ((data["class"] == 0) == is_a(data["left bar"], data["right bar"])).all()


def test_ten_rare_rows():
    assert np.bincount(generated("rare")["class"]).tolist() == [9_990, 10]


def test_the_curves_noise_is_as_stated():
    data = generated("curve", rows=5_000, noise=0.4)
    assert np.std(data["y"] - np.sin(2 * np.pi * data["x"])) == pytest.approx(0.4, abs=0.01)


def test_the_seed_decides():
    assert generated("noise", features=3)["noise 1"].tolist() == (
        generated("noise", features=3)["noise 1"].tolist()
    )
    assert generated("moons").ids[0] != generated("moons", seed=1).ids[0]


def test_the_true_border_lies_where_the_rule_says():
    lines = generated("bars_sum").rule.lines("left bar", "right bar", (0, 10, 0, 10))
    np.testing.assert_allclose(lines.reshape(-1, 2).sum(axis=1), 10, atol=1e-6)
