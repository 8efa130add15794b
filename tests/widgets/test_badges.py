import numpy as np
import pytest
from making import run, table, texts, with_sources

from satsuma.core import Table, load_dataset
from satsuma.core.data.datasets import catalogue

SCALE = (
    "preprocess",
    {"steps": [{"step": "impute"}, {"step": "scale"}, {"step": "keep_best", "keep": 2}]},
)
SPLIT = "d.data s.data", "s.sample m.data", "m.model it.models"


def kinds(result):
    return {message.badge.kind for message in result.messages if message.badge}


def scored(data, learner="tree", **settings):
    nodes = {"d": "given", "l": learner, "it": ("test_and_score", settings)}
    return run(
        "d.data it.data", "l.learner it.learners", widgets=with_sources(given=data), **nodes
    )["it"]


def generated(**settings):
    return run(it=("generate_data", settings))["it"].outputs["data"]


def predicted(*links, **nodes):
    return run(
        *links, **{"d": "datasets", "s": "data_sampler", "m": "tree", "it": "predictions"} | nodes
    )["it"]


@pytest.mark.parametrize("name", catalogue())
@pytest.mark.parametrize("seed", range(3))
def test_honest_workflows_get_no_leak_badge(name, seed):
    results = run(
        *(
            "d.data s.data",
            "s.sample fit.data",
            "fit.data m.data",
            "m.model p.models",
            "s.remaining p.data",
        ),
        *("steps.preprocessor l.preprocessor", "l.learner cv.learners", "c.learner cv.learners"),
        *(
            "d.data hot.data",
            "hot.data cv.data",
            "d.data boot.data",
            "boot.sample cv2.data",
            "t.learner cv2.learners",
        ),
        *(
            "s.sample rank.data",
            "rank.reduced held.data",
            "s.remaining held.test_data",
            "t.learner held.learners",
        ),
        *("d.data curve.data", "t.learner curve.learner"),
        d=("datasets", {"name": name}),
        s=("data_sampler", {"seed": seed}),
        boot=("data_sampler", {"method": "bootstrap", "seed": seed}),
        **dict.fromkeys(("fit", "steps"), SCALE),
        **dict.fromkeys("mlt", "tree"),
        c="constant",
        hot=("preprocess", {"steps": [{"step": "one_hot"}]}),
        rank=("rank", {"keep": 2}),
        p="predictions",
        **dict.fromkeys(("cv", "cv2"), ("test_and_score", {"seed": seed})),
        held=("test_and_score", {"method": "test_data"}),
        curve="validation_curve",
    )
    found = set().union(*map(kinds, results.values()))
    assert not (found if name in ("iris", "penguins", "wine") else found & {"seen", "prepared"})


def test_rows_seen_in_training(iris):
    assert "150 of 150 rows were seen in training." in texts(scored(iris, method="train_data"))
    assert "105 of 150 rows were seen in training." in texts(predicted(*SPLIT, "d.data it.data"))
    assert kinds(predicted(*SPLIT, "s.remaining it.data")) == set()


def test_steps_fitted_before_the_split():
    links = "d.data pre.data", "pre.data s.data", *SPLIT[1:], "s.remaining it.data"
    result = predicted(*links, pre=SCALE)
    assert (kinds(result), "had already seen 45 rows" in texts(result)) == ({"prepared"}, True)


def test_the_best_of_a_thousand_noisy_features():
    scores = []
    for seed in range(4):
        results = run(
            *("d.data rank.data", "rank.reduced before.data", "plain.learner before.learners"),
            *(
                "d.data inside.data",
                "best.preprocessor own.preprocessor",
                "own.learner inside.learners",
            ),
            d=("generate_data", {"shape": "noise", "seed": seed}),
            rank=("rank", {"keep": 20}),
            best=("preprocess", {"steps": [{"step": "keep_best", "keep": 20}]}),
            **dict.fromkeys(("plain", "own"), "naive_bayes"),
            **dict.fromkeys(("before", "inside"), "test_and_score"),
        )
        before, inside = results["before"], results["inside"]
        assert ("prepared" in kinds(before), "prepared" in kinds(inside)) == (True, False)
        scores.append([*before.summary["scores"].values(), *inside.summary["scores"].values()])
    before, inside = np.mean([[one["accuracy"] for one in pair] for pair in scores], axis=0)
    assert (before > 0.65, inside) == (True, pytest.approx(0.5, abs=0.06))


def test_accuracy_of_0_999_with_recall_0():
    rare = generated(shape="rare")
    result = scored(rare, ("knn", {"k": 25}))
    scores = result.summary["scores"]["l"]
    assert (scores["accuracy"], scores["recall"], result.summary["baseline"]) == (0.999, 0, 0.999)
    assert kinds(result) == {"majority", "missed_class"}
    assert kinds(scored(rare, "constant")) == set()
    assert "missed_class" not in kinds(scored(rare, ("logistic_regression", {"balance": True})))


def test_guessing_is_noticed_only_on_enough_rows():
    noise = [generated(shape="noise", features=3, rows=rows) for rows in (200, 30)]
    assert [kinds(scored(data)) for data in noise] == [{"majority"}, set()]


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda frame: np.random.default_rng(0).permutation(len(frame)) + 1000, {"row_id"}),
        (lambda frame: [f"P{at}" for at in frame.index], {"row_id"}),
        (lambda frame: np.random.default_rng(0).integers(0, 10**9, len(frame)), set()),
        (lambda frame: frame["species"].cat.codes * 10, {"giveaway"}),
        (lambda frame: frame["species"].str.upper(), {"giveaway"}),
        (lambda frame: frame["species"].cat.codes + frame["bill_depth_mm"] / 100, {"giveaway"}),
        (lambda frame: frame["species"].cat.codes + frame["bill_depth_mm"] / 3, set()),
    ],
)
def test_ids_and_giveaways(make, expected):
    frame = load_dataset("penguins").to_frame()
    assert kinds(scored(Table.from_frame(frame.assign(new=make(frame)), "species"))) == expected
    few = frame[::20]
    assert kinds(scored(Table.from_frame(few.assign(new=make(few)), "species"))) == set()


def test_a_numeric_target_in_other_units():
    y = np.random.default_rng(0).normal(size=40)
    assert kinds(scored(table(x=y * 2.54, y=y))) == {"giveaway"}


@pytest.mark.parametrize(
    ("shift", "share", "expected"), [(2, 0.7, True), (0, 0.7, False), (2, 0.95, False)]
)
def test_shifted_test_rows(shift, share, expected):
    result = predicted(
        *SPLIT,
        *("s.remaining n.data", "n.data it.data"),
        d=("datasets", {"name": "penguins"}),
        s=("data_sampler", {"proportion": share}),
        n=("add_noise", {"flip": 0, "shift": shift, "shifted": "body_mass_g"}),
    )
    assert ("unlike the training rows in “body_mass_g”" in texts(result)) == expected
