import numpy as np
import pytest
from making import NO_LIMITS, run, run_widget, texts, workflow
from sklearn import metrics

from satsuma.core import load_dataset
from satsuma.core.explain.boundary import SHADES
from satsuma.core.learn.tree.pythagoras import squares_of

PETALS = {"x": "petal length", "y": "petal width"}


def boundary(learner, data="datasets", **settings):
    links = "d.data it.data", "l.learner it.learners"
    return run(*links, d=data, l=learner, it=("decision_boundary", settings))["it"]


def test_the_insects_line_and_margin_in_their_own_units():
    insects = "datasets", {"name": "insects"}
    hard = "svm", {"kernel": "linear", "c": 1e6, "scale": False}
    (line,) = boundary(hard, insects, hold_out=None).summary["scores"]["l"]["lines"]
    found = [*line["weights"], line["constant"], line["margin"]]
    assert found == pytest.approx([0.526, 0.194, -3.484, 1.785], abs=2e-3)


@pytest.mark.parametrize(
    "learner", ["logistic_regression", "linear_discriminant", ("svm", {"kernel": "linear"})]
)
def test_each_line_is_where_its_two_classes_meet(learner):
    view = boundary(learner, **PETALS).view
    (one,) = view.drawn.values()
    assert [line.classes for line in one.equations][:: len(one.equations) - 1] == [
        ("setosa", "versicolor"),
        ("versicolor", "virginica"),
    ]
    for line in one.equations:
        middle = line.line.reshape(2, 2).mean(axis=0)
        assert middle @ line.weights + line.constant == pytest.approx(0, abs=1e-9)
        sides = middle + np.outer([-1e-3, 1e-3], line.weights)
        assert tuple(one.model.predict(view.plane.rows_at(*sides.T))) == line.classes


@pytest.mark.parametrize("learner", [("knn", {"k": 1}), "svm", "tree"])
def test_the_regions_are_the_models_answers(learner):
    view = boundary(learner, ("generate_data", {"noise": 0.4})).view
    (one,) = view.drawn.values()
    exact = one.model.decide(view.plane.rows_at(*view.plane.mesh.points()))
    assert np.mean(one.shades.ravel() // SHADES == exact) > 0.998
    assert [len(rows) for rows in view.points] == pytest.approx([210, 90], abs=2)


@pytest.mark.parametrize(
    ("shape", "is_linear"), [("bars_less", True), ("bars_equal", False), ("bars_sum", True)]
)
def test_a_line_solves_two_of_the_bar_puzzles(shape, is_linear):
    bars = "generate_data", {"shape": shape, "rows": 400}
    line, near = (
        boundary(one, bars).summary["scores"]["l"]["accuracy"]
        for one in ("linear_discriminant", "knn")
    )
    assert (line > 0.94 if is_linear else line < 0.65, near > 0.9) == (True, True)


@pytest.mark.parametrize("name", ["iris", "penguins", "titanic", "diabetes"])
@pytest.mark.parametrize("criterion", ["entropy", "gini", "gain_ratio"])
def test_the_explorers_best_split_is_the_trees(name, criterion):
    data = load_dataset(name)
    result = run_widget("split_explorer", data, criterion=criterion)
    stump = run_widget("tree", data, criterion=criterion, max_depth=1, **NO_LIMITS).outputs["model"]
    assert result.outputs["first"].ids.tolist() == sorted(data.ids[stump.tree.rows_of(1)])
    assert result.summary["gain"] == pytest.approx(stump.gains[0] / len(data))
    scan = result.view.scan
    if len(scan.thresholds) and criterion != "gain_ratio":
        assert scan.impurities.min() == pytest.approx(result.view.division.after)


def test_the_reference_gini_gains(iris):
    best = run_widget("split_explorer", iris, criterion="gini").summary["best"]
    assert [best[f"sepal {side}"]["split"] for side in ("length", "width")] == ["≤ 5.45", "≤ 3.35"]
    assert best["sepal length"]["score"] == pytest.approx(0.228, abs=6e-4)


def test_dragging_the_cut_works_the_gain_out(show):
    driver, panel = show("split_explorer")
    driver.click(panel.plot, panel.plot.to_pixel(4.76, 1))
    assert driver.settings("it")["threshold"] == 4.75
    assert panel.formula.text() == "gain = 1.585 − 95/150 × 1.071 − 55/150 × 0.497 = 0.724"


def test_a_tree_grows_and_asks_one_step_at_a_time(show):
    driver, panel = show("tree_viewer", "d.data t.data", "t.model it.tree", t="tree")
    driver.press(panel, "Play")
    sizes = [driver.result("it").summary["nodes"]]
    while panel.player.timer.isActive():
        panel.player.timer.timeout.emit()
        sizes.append(driver.result("it").summary["nodes"])
    assert sizes == [1, 3, 5, 7, 9, 9]
    links = "d.data t.data", "t.model it.tree", "d.data it.row"
    driver, panel = show(("tree_viewer", {"row_number": 51, "questions": 1}), *links, t="tree")
    path = ["petal length > 2.45", "petal width ≤ 1.75", "petal length ≤ 4.95"]
    assert (driver.result("it").summary["path"], len(panel.view.lit)) == (path, 2)
    assert panel.story.text().endswith("Question 2: petal width?")


def test_a_squares_area_is_its_share_of_the_rows(iris):
    tree = run_widget("tree", iris).outputs["model"].tree
    corners = squares_of(tree, 99).corners
    areas = ((corners[:, 1] - corners[:, 0]) ** 2).sum(axis=1)
    assert areas == pytest.approx(tree.nodes["size"] / 150)


def test_a_tree_is_picked_from_a_forest_and_a_node_from_it(show):
    links = "d.data f.data", "f.model it.forest", "it.tree one.tree"
    driver, panel = show("pythagorean_forest", *links, f="random_forest", one="pythagorean_tree")
    driver.click(panel.area, panel.area.box(4).center())
    own = driver.result("f").outputs["model"].tree(4)
    assert driver.result("it").outputs["tree"].data == own.data
    area = driver.dock("one").area
    driver.click(area, tuple(area.corners(0)[1].mean(axis=0)))
    assert driver.result("one").summary["selected_rows"] == own.tree.nodes["size"][1]


def test_the_neighbours_under_the_pointer(show):
    driver, panel = show(
        "decision_boundary", "d.data it.data", "l.learner it.learners", l=("knn", {"k": 3})
    )
    plot = panel.tiles[0].plot
    driver.drag(plot, plot.to_pixel(6, 3), plot.to_pixel(5, 3.4))
    x, y = plot.spokes.getData()
    assert (len(x), np.hypot(x - 5, y - 3.4).max() < 0.25) == (6, True)


def explained(learner, about, data="penguins", **settings):
    links = "d.data s.data", "s.sample m.data", "m.model it.model", "d.data it.data"
    nodes = {"d": ("datasets", {"name": data}), "s": "data_sampler", "m": learner}
    results = run(*links, **nodes, it=("explain", {"about": about, **settings}))
    return results["it"], results["m"].outputs["model"], results["d"].outputs["data"].take(slice(1))


def test_a_rows_reasons_add_up_to_its_answer():
    result, model, row = explained("linear_regression", "row", "diabetes")
    assert sum(result.summary["reasons"].values()) == pytest.approx(model.predict(row)[0])
    result, model, row = explained("logistic_regression", "row")
    second, first = np.sort(model.predict_proba(row)[0])[-2:]
    assert sum(result.summary["reasons"].values()) == pytest.approx(np.log(first / second))
    result, model, row = explained("random_forest", "row")
    assert result.summary["reasons"]["Adelie"] == pytest.approx(
        100 * model.predict_proba(row)[0, 0], abs=1
    )
    result, model, row = explained("knn", "row")
    assert [reason.detail for reason in result.view.explanation.reasons] == ["Adelie"] * 5
    assert explained("tree", "row", "iris")[0].summary["reasons"] == {"petal length ≤ 2.45": 35}
    assert explained("svm", "row")[0].summary["kind"] == "effects"


def test_shuffling_uses_only_held_out_rows():
    result = explained(("tree", {"max_depth": 1}), "permutation", "iris")[0]
    (best, loss), *others = result.summary["reasons"].items()
    assert (best, loss) == ("petal length", pytest.approx(1 / 3, abs=0.08))
    assert {loss for _, loss in others} == {0}
    assert "105 rows that it was trained on are left out" in texts(result)


def test_roc_and_its_threshold(make_window):
    links = "d.data s.data", "l.learner s.learners", "s.results it.results"
    driver = make_window(
        workflow(
            *links,
            d=("datasets", {"name": "titanic"}),
            l="naive_bayes",
            s="test_and_score",
            it="roc",
        )
    )
    panel, results = driver.dock("it"), driver.result("s").outputs["results"]
    driver.drag(panel.plot, panel.plot.to_pixel(0.1, 0.5), panel.plot.to_pixel(0.55, 0.8))
    summary = driver.result("it").summary
    positive = results.target.values.index(summary["positive"])
    actual, scores = results.actual == positive, results.outcomes["l"].estimates[:, positive]
    tn, fp, fn, tp = metrics.confusion_matrix(actual, scores >= summary["threshold"]).ravel()
    auc, precision = (
        metrics.roc_auc_score(actual, scores),
        metrics.average_precision_score(actual, scores),
    )
    expected = {"auc": auc, "average_precision": precision, "tp": tp, "fn": fn, "fp": fp, "tn": tn}
    assert summary["scores"]["l"] == pytest.approx(expected)
    assert fp / (fp + tn) == pytest.approx(0.55, abs=0.15)


def test_predictions_rank_the_rows():
    links = "d.data m.data", "m.model it.models", "d.data it.data"
    result = run(
        *links,
        d="datasets",
        m=("logistic_regression"),
        it=("predictions", {"rank_by": "virginica"}),
    )["it"]
    table = result.outputs["predictions"]
    assert table["Rank"].tolist() == list(range(1, 151))
    assert (np.diff(table["Logistic Regression (virginica)"]) <= 0).all()
