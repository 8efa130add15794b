"""The widgets that change a table's rows and columns."""

import numpy as np
import pandas as pd
import pytest
from making import run, run_widget, table, texts, with_sources

from satsuma.core import load_dataset

PENGUINS = load_dataset("penguins")
FRAME = PENGUINS.to_frame()
HEAVY = {"column": "body_mass_g", "test": "above", "value": "5,000"}
FEMALE = {"column": "sex", "values": ["female"]}
DREAM = {"column": "island", "test": "contains", "value": "REAM"}


@pytest.mark.parametrize(
    ("conditions", "query"),
    [
        ([HEAVY, FEMALE], "body_mass_g > 5000 and sex == 'female'"),
        (
            [DREAM, HEAVY | {"join": "or"}, FEMALE],
            "island == 'Dream' or (body_mass_g > 5000 and sex == 'female')",
        ),
        ([FEMALE | {"test": "none_of"}], "sex == 'male'"),
        ([{"column": "sex", "test": "missing"}], "sex != sex"),
        ([{"column": "year", "test": "between", "value": 2009, "upper": 2008}], "year > 2007"),
    ],
)
def test_rows_match_as_in_pandas(conditions, query):
    matching, other = run_widget("select_rows", PENGUINS, conditions=conditions).outputs.values()
    assert (matching.row_numbers() - 1).tolist() == FRAME.query(query).index.tolist()
    assert len(matching) + len(other) == len(PENGUINS)


def test_a_date_in_a_condition_is_the_whole_day():
    data = table(when=pd.to_datetime(["2024-03-01 18:00", "2024-03-02 00:00"]))
    condition = {"column": "when", "test": "at_most", "value": "2024-03-01"}
    assert run_widget("select_rows", data, conditions=[condition]).summary["matching_rows"] == 1


def test_roles_change_and_those_of_absent_columns_are_kept():
    roles = {"year": "ignored", "island": "meta", "gone": "meta"}
    result = run_widget("select_columns", PENGUINS, target="sex", roles=roles)
    assert result.summary == {"features": 5, "target": "sex", "metas": 1, "ignored": 1}
    assert result.outputs["data"].column("species").role == "feature"
    assert "“gone”" in texts(result)


def test_renaming_retyping_merging_and_ordering():
    island = {"categories": {"Dream": "other", "Torgersen": "other"}, "order": ["other"]}
    edits = {"island": island | {"name": "place"}, "year": {"kind": "categorical"}}
    made = run_widget("edit_columns", PENGUINS, columns=edits).outputs["data"]
    assert made.column("place").values == ("other", "Biscoe")
    assert (made["place"] == 1).tolist() == (FRAME["island"] == "Biscoe").tolist()
    assert made.to_frame()["year"].astype(int).tolist() == FRAME["year"].tolist()


def test_a_value_that_a_new_kind_loses_is_named():
    result = run_widget("edit_columns", table(x=["1", "few"]), columns={"x": {"kind": "numeric"}})
    assert "“x”, row 2: “few” cannot be numeric" in texts(result)


def test_tables_are_joined_by_name_and_keep_their_rows():
    first, second = table(x=[1, 2], y=list("ba")), table(y=list("cb"), z=[7, 8], x=["3", "few"])
    result = run(
        *("a.data it.data", "b.data it.data"),
        widgets=with_sources(a=first, b=second),
        a="a",
        b="b",
        it=("concatenate", {"source": True}),
    )["it"]
    made = result.outputs["data"]
    assert made.to_frame()[["x", "y", "Source"]].T.to_numpy().tolist() == [
        ["1", "2", "3", "few"],
        list("bacb"),
        list("aabb"),
    ]
    assert made.known("z").tolist() == made.shares_rows_with(second).tolist()
    assert "kind of “x”" in texts(result)


def test_statistics_are_those_of_pandas():
    made = run_widget("column_statistics", PENGUINS).outputs["statistics"].to_frame()
    mass, cells = made.set_index("column").loc["body_mass_g"], FRAME["body_mass_g"]
    expected = [2, cells.nunique(), cells.mean(), cells.std(), 2700, cells.median(), 6300]
    assert mass.tolist() == pytest.approx(expected)


def test_each_kind_of_noise(iris):
    def noisy(**settings):
        return run_widget("add_noise", iris, **{"flip": 0} | settings).outputs["data"]

    some, more = (noisy(flip=share)["species"] != iris["species"] for share in (0.1, 0.4))
    assert (some.sum(), more.sum(), (some & more).sum()) == (15, 60, 15)
    assert np.isnan(noisy(blank=0.2)["petal width"]).sum() == 30
    assert len(noisy(irrelevant=6).features) == 10
    moved = noisy(shift=2, shifted="petal width")["petal width"] - iris["petal width"]
    assert moved == pytest.approx(2 * iris["petal width"].std())


def test_a_made_up_row_is_predicted():
    results = run(
        *("d.data t.data", "d.data row.data", "row.data p.data", "t.model p.models"),
        d="datasets",
        t="tree",
        row=("create_instance", {"values": {"petal length": 1.2}}),
        p="predictions",
    )
    row = results["p"].outputs["predictions"].to_frame().iloc[0]
    assert (row["Tree"], row["sepal length"]) == ("setosa", 5.8)


def test_predictions_say_that_they_prepare_raw_rows():
    results = run(
        *("d.data s.data", "s.data t.data", "d.data p.data", "t.model p.models"),
        d="datasets",
        s=("preprocess", {"steps": [{"step": "scale"}]}),
        t="tree",
        p="predictions",
    )
    assert results["p"].summary["scores"]["t"]["accuracy"] == 0.98
    assert "done to its own: Scale" in texts(results["p"])
