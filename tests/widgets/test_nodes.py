import numpy as np
import pytest
from making import NO_LIMITS, run, run_widget, table, texts, with_sources

from satsuma.core import Table, load_dataset


def column(data, name):
    return data.to_frame()[name].tolist()


def test_a_tree_node_feeds_every_view(iris):
    def views(selection):
        return run(
            *("d.data t.data", "t.model v.tree", "d.data plot.data", "v.selected plot.subset"),
            *("v.selected rank.data", "v.selected table.data", "v.annotated box.data"),
            d="datasets",
            t="tree",
            v=("tree_viewer", {"selection": selection}),
            plot="scatter_plot",
            rank="rank",
            table="data_table",
            box="box_plot",
        )

    results = views([[1, 0]])
    inside = (iris["petal length"] > 2.45) & (iris["petal width"] <= 1.75)
    assert results["v"].outputs["selected"] == iris.take(inside)
    assert results["plot"].summary["subset_rows"] == results["table"].summary["rows"] == 54
    scatter = results["plot"].view.scatter
    assert set(scatter.points.rows[scatter.in_subset]) == set(np.flatnonzero(inside))
    assert results["rank"].summary["scores"]["petal length"]["info_gain"] < 0.3
    picked = results["box"].summary["groups"]["Yes"]
    assert (picked["rows"], picked["median"]) == (54, np.median(iris["sepal length"][inside]))
    assert views([[0], [1, 0]])["v"].summary["selected_rows"] == 104
    assert "Select something in “Tree Viewer”" in texts(views([])["rank"])
    assert "1 selected node is not in this tree" in texts(views([[0, 1]])["v"])


def test_randomize_keeps_counts_identity_and_the_other_rows(iris):
    shuffled = run_widget("randomize", iris, fraction=0.2).outputs["data"]
    assert 0 < (shuffled["species"] != iris["species"]).sum() <= 30
    assert np.bincount(shuffled["species"]).tolist() == [50, 50, 50]
    assert shuffled.keep_columns(["petal width"]) == iris.keep_columns(["petal width"])
    mixed = run_widget("randomize", iris, target=False, features=True).outputs["data"]
    assert column(mixed, "species") == column(iris, "species")
    assert abs(np.corrcoef(mixed["petal width"], mixed["petal length"])[0, 1]) < 0.3


@pytest.mark.parametrize(
    ("settings", "sizes"),
    [
        ({}, (105, 45)),
        ({"method": "size", "size": 7}, (7, 143)),
        ({"method": "size", "size": 999}, (150, 0)),
        ({"method": "fold", "fold": 10}, (135, 15)),
    ],
)
def test_the_samplers_two_parts(iris, settings, sizes):
    sample, remaining = run_widget("data_sampler", iris, **settings).outputs.values()
    assert (len(sample), len(remaining)) == sizes
    assert not sample.shares_rows_with(remaining).any()
    assert np.ptp(np.bincount(sample["species"])) <= 1


def test_predictions_count_the_rows_seen_in_training():
    results = run(
        *("d.data s.data", "s.sample part.data", "d.data whole.data", "s.remaining p.data"),
        *("part.model p.models", "whole.model p.models"),
        d=("datasets", {"name": "titanic"}),
        s="data_sampler",
        part="tree",
        whole="tree",
        p="predictions",
    )
    assert results["p"].summary["seen_in_training"] == {"part": 0, "whole": 660}
    assert {"Tree", "Tree (yes)", "Tree (2)", "Tree (2) (error)"} < set(
        results["p"].outputs["predictions"].to_frame()
    )


def predict(train, test):
    links = "a.data t.data", "b.data p.data", "t.model p.models"
    widgets = with_sources(a=train, b=test)
    return run(*links, widgets=widgets, a="a", b="b", t=("tree", NO_LIMITS), p="predictions")["p"]


def test_predictions_on_a_table_with_other_orders_and_fewer_categories():
    train = load_dataset("penguins")
    frame = train.to_frame().query("island != 'Biscoe'").iloc[:, ::-1]
    for name in ("island", "species"):
        present = frame[name].cat.remove_unused_categories()
        frame[name] = present.cat.reorder_categories(present.cat.categories[::-1])
    result = predict(train, Table.from_frame(frame, "species"))
    assert result.summary["scores"]["t"]["accuracy"] == 1
    assert column(result.outputs["predictions"], "Tree") == frame["species"].tolist()


def test_predictions_where_the_target_is_absent_partly_known_or_another():
    train = table(x=[0, 1], y=list("ab"))
    blind = predict(train, table(x=[1, 0]))
    assert (column(blind.outputs["predictions"], "Tree"), blind.outputs["results"]) == (
        ["b", "a"],
        None,
    )
    partly = predict(train, table(x=[1, 0, 0], y=["b", None, "b"]))
    assert partly.summary["scores"]["t"]["accuracy"] == 0.5
    assert "1 row with no target is predicted, but not scored" in texts(partly)
    other = predict(train, table(target="z", x=[1], z=["b"]))
    assert (other.summary["scores"], "not scored" in texts(other)) == ({}, True)


def test_a_run_obeys_the_stored_method():
    def score(method, *links):
        common = "d.data s.data", "s.sample score.data", "t.learner score.learners"
        nodes = {"d": "datasets", "s": "data_sampler", "t": "tree"}
        return run(*common, *links, **nodes, score=("test_and_score", {"method": method}))["score"]

    link = "s.remaining score.test_data"
    assert len(score("test_data", link).outputs["predictions"]) == 45
    assert "test data go unused" in texts(score("cross_validation", link))
    assert "Connect test data" in texts(score("test_data"))
    on_itself = score("train_data").summary["scores"]["t"]
    assert on_itself["accuracy"] == on_itself["train_accuracy"]


def test_the_confusion_matrix_of_the_iris_tree():
    settings = {"selection": [["virginica", "versicolor"]], "positive": "virginica"}
    links = "d.data t.data", "d.data p.data", "t.model p.models", "p.results m.results"
    result = run(*links, d="datasets", t="tree", p="predictions", m=("confusion_matrix", settings))[
        "m"
    ]
    assert result.summary["matrix"] == [[50, 0, 0], [0, 49, 1], [0, 2, 48]]
    assert result.summary["positive"] == {
        "class": "virginica",
        "tp": 48,
        "fn": 2,
        "fp": 1,
        "tn": 99,
    }
    picked = result.outputs["selected"]
    assert (column(picked, "species"), column(picked, "Tree")) == (
        ["virginica"] * 2,
        ["versicolor"] * 2,
    )


def test_rank_sends_the_best_or_the_picked(iris):
    def kept(**settings):
        return list(run_widget("rank", iris, **settings).outputs["reduced"].to_frame())

    assert kept(keep=2) == ["petal length", "petal width", "species"]
    assert kept(picked=["sepal width", "gone"]) == ["sepal width", "species"]


def test_a_region_keeps_its_rows_on_other_axes(iris):
    axes = {"x": {"column": "petal length"}, "y": {"column": "petal width"}}
    everything = {**axes, "points": [[0, 0], [9, 0], [9, 9], [0, 9]]}
    short = {**axes, "points": [[0, 0], [2.5, 0], [2.5, 9], [0, 9]], "remove": True}
    result = run_widget("scatter_plot", iris, x="species", selection=[everything, short])
    assert result.outputs["selected"] == iris.take(np.arange(50, 150))


def test_the_table_sends_its_rows_as_shown(iris):
    later = iris.take(np.arange(100, 150))
    result = run_widget("data_table", later, sort_by="sepal length", selection=[[101, 103]])
    assert result.outputs["selected"].row_numbers().tolist() == [102, 101, 103]
    assert column(result.outputs["annotated"], "Selected").count("Yes") == 3


def test_bars_and_boxes_select_their_rows(iris):
    place = {"column": "sepal length", "split_by": "species", "group": "setosa"}
    lengths = iris["sepal length"][:50]
    bars = run_widget("distributions", iris, bins=7, selection=[{**place, "value": [4.5, 5]}])
    assert (
        bars.summary["counts"]["setosa"]
        == np.histogram(lengths, np.arange(4, 8.1, 0.5))[0].tolist()
    )
    assert bars.summary["selected_rows"] == ((lengths >= 4.5) & (lengths < 5)).sum()
    box = run_widget("box_plot", iris, selection=[{**place, "value": "box"}])
    assert box.summary["selected_rows"] == ((lengths >= 4.8) & (lengths <= 5.2)).sum()
    elsewhere = run_widget(
        "box_plot", iris, column="petal width", selection=[{**place, "value": "box"}]
    )
    assert (elsewhere.outputs["selected"], "not in this plot" in texts(elsewhere)) == (None, True)
