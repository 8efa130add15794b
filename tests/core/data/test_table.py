import csv
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from making import noisy_table, table
from sklearn import datasets

from satsuma.core import SatsumaError, Table, load_dataset, write_table
from satsuma.core.data.datasets import catalogue
from satsuma.core.data.sorting import sorted_rows


def test_a_frame_comes_back_as_it_went_in():
    frame = pd.DataFrame(
        {
            "number": [1.5, np.nan, -np.inf],
            "size": pd.Categorical(["big", None, "small"], ["small", "big"], ordered=True),
            "when": pd.to_datetime(
                ["2020-03-04 05:06:07.25", None, "1901-01-01 00:00:00.00"]
            ).as_unit("us"),
            "note": ["a", None, "c"],
        }
    )
    made = Table.from_frame(frame, target="size", metas=["note"])
    kinds = [(column.kind, column.role) for column in made.columns]
    assert kinds == [
        ("numeric", "feature"),
        ("categorical", "target"),
        ("time", "feature"),
        ("text", "meta"),
    ]
    pd.testing.assert_frame_equal(made.to_frame(), frame)


def test_other_dtypes():
    made = table(
        whole=pd.array([1, None], "Int64"),
        boxed=pd.Series([1, 2.5], dtype=object),
        flag=[True, False],
        code=pd.Categorical([1.0, np.nan]),
        empty=[None, None],
    )
    np.testing.assert_array_equal(made["whole"], [1, np.nan])
    assert made["boxed"].tolist() == [1, 2.5]
    assert made.column("flag").values == ("False", "True")
    assert made.column("code").values == ("1",)
    assert not made.known("empty").any()


def test_neither_frame_can_change_the_table():
    frame = pd.DataFrame({"x": [1.0, 2.0]})
    made = Table.from_frame(frame)
    frame.loc[0, "x"] = 9
    out = made.to_frame()
    out.loc[1, "x"] = 9
    assert made["x"].tolist() == [1, 2]
    with pytest.raises(ValueError, match="read-only"):
        made["x"][0] = 9


def test_bad_frames_are_refused_by_name():
    with pytest.raises(SatsumaError, match="no column called “z”"):
        Table.from_frame(pd.DataFrame({"x": [1]}), target="z")
    with pytest.raises(SatsumaError, match="More than one column is called “x”"):
        Table.from_frame(pd.DataFrame([[1, 2]], columns=["x", "x"]))


def test_identity_is_not_value():
    twins = table(x=[1, 1, 1])
    first = twins.take(np.array([0])).with_cells({"x": np.array([5.0])})
    assert twins.shares_rows_with(first).tolist() == [True, False, False]
    assert twins.shares_rows_with(table(x=[1, 1, 1])).all()
    assert not twins.shares_rows_with(table(x=[1, 1, 2])).any()


def test_a_chain_of_subsets_copies_no_cells():
    data = noisy_table(50_000, 40)
    tracemalloc.start()
    chain = [data := data.take(np.arange(len(data))[::-1]) for _ in range(10)]
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert used < 50_000 * 40 * 8
    assert chain[1] == chain[3] != chain[2]


def test_sorting_puts_missing_last_both_ways():
    data = table(x=[2, np.nan, 1, 2], note=["b", "C", None, "a"], metas=["note"])
    assert sorted_rows(data, "x").tolist() == [2, 0, 3, 1]
    assert sorted_rows(data, "x", descending=True).tolist() == [0, 3, 2, 1]
    assert sorted_rows(data, "note").tolist() == [3, 0, 1, 2]


def test_csv_holds_no_formula(tmp_path):
    write_table(
        table(**{"=a": ["=1+1", "-1", None], "n": [-1.5, 0.1, np.nan]}),
        tmp_path / "t.csv",
        mark_columns=False,
    )
    rows = list(csv.reader((tmp_path / "t.csv").read_text().splitlines()))
    assert rows == [["'=a", "n"], ["'=1+1", "-1.5"], ["-1", "0.1"], ["", ""]]


@pytest.mark.parametrize("name", catalogue())
def test_the_catalogue_tells_the_truth(name):
    data = load_dataset(name)
    assert len(data) == catalogue()[name].rows
    assert data.target.name == catalogue()[name].target


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer"])
def test_bundled_numbers_are_their_sources(name):
    theirs, ours = getattr(datasets, f"load_{name}")(), load_dataset(name)
    np.testing.assert_array_equal(np.transpose([ours[f.name] for f in ours.features]), theirs.data)
    assert len(set(zip(ours[ours.target.name], theirs.target, strict=True))) == len(
        theirs.target_names
    )


def test_titanic_has_dawsons_totals():
    frame = load_dataset("titanic").to_frame()
    saved = frame[frame["survived"] == "yes"]["status"].value_counts().to_dict()
    assert saved == {"first": 203, "second": 118, "third": 178, "crew": 212}
