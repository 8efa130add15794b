import csv
from dataclasses import replace

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from making import table

from satsuma.core import SatsumaError, Table, load_dataset, read_table, write_table
from satsuma.core.data.writers import typed

every_format = pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet", ".tab"])
pytestmark = pytest.mark.filterwarnings("error::satsuma.core.DataWarning")

AWKWARD = table(
    metas=["note", "score"],
    x=[0.1 + 0.2, -1e-300, np.inf, None, 1e21, None],
    y=pd.Categorical(["0", "1", "0", None, "1", None]),
    size=pd.Categorical(
        ["lo w", "NA", "?", "=1+1", "-", None], ["lo w", "?", "NA", "=1+1", "-", "unused"], True
    ),
    when=pd.to_datetime(
        [
            "2020-01-31",
            "1850-05-06",
            "2021-03-04 05:06:07.25",
            None,
            "2021-03-04 05:06:07.000001",
            None,
        ],
        format="ISO8601",
    ),
    note=["=HYPERLINK(1)", 'a "b",\nc', "'=x", "Zoë\t;", "007", None],
    score=[1, 2, 3, 4, 5, None],
    **{
        "=name": [1, 2, 1, 2, 1, None],
        "m#2020": [1, 2, 3, 4, 5, None],
        "id": [1, 2, 3, 4, 5, None],
    },
)


def assert_same(back, original, suffix):
    """CSV has no room for the order of categories, nor for those that no row has."""
    for read, written in zip(back.columns, original.columns, strict=True):
        if suffix == ".csv":
            read, written = (replace(one, values=(), ordered=False) for one in (read, written))
        assert read == written
    frames = (one.to_frame().astype(object) for one in (back, original))
    pd.testing.assert_frame_equal(*frames, check_exact=True)


@every_format
@pytest.mark.parametrize(
    "original",
    [
        AWKWARD,
        load_dataset("penguins"),
        load_dataset("diabetes"),
        table(a=[1.5, 2], b=["x", "y"]),
        table(a=[1.5, None]),
    ],
    ids=["awkward", "penguins", "diabetes", "no target", "one column"],
)
def test_it_reads_back_the_same(original, suffix, tmp_path):
    write_table(original, tmp_path / f"a{suffix}")
    assert_same(read_table(tmp_path / f"a{suffix}"), original, suffix)


WORDS = st.sampled_from(
    [
        "a",
        "A",
        "1",
        "2,5",
        "NA",
        "EU",
        "-",
        "+",
        "=x",
        "'",
        "Total",
        "x y",
        "c",
        "#",
        "03/04/2020",
        '"',
    ]
)


@every_format
@settings(max_examples=40)
@given(st.lists(st.tuples(WORDS, WORDS, st.floats(-1e9, 1e9)), min_size=1, max_size=6))
def test_any_words_read_back_the_same(tmp_path_factory, suffix, rows):
    original = Table.from_frame(pd.DataFrame(rows, columns=["a", "b", "n"]), "a", ["b"])
    write_table(original, path := tmp_path_factory.mktemp("any") / f"a{suffix}")
    assert_same(read_table(path), original, suffix)


def test_a_csv_is_plain_where_the_reader_guesses_right(iris, tmp_path):
    write_table(iris, tmp_path / "a.csv")
    assert list(pd.read_csv(tmp_path / "a.csv")) == [column.name for column in iris.columns]


def test_text_is_never_a_formula(tmp_path):
    write_table(AWKWARD, tmp_path / "a.xlsx")
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "a.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}
    for name, separator in (("a.csv", ","), ("a.tab", "\t")):
        write_table(AWKWARD, tmp_path / name, mark_columns=False)
        with (tmp_path / name).open(encoding="utf-8", newline="") as file:
            cells = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
        assert "'=HYPERLINK(1)" in cells and not any(cell.startswith("=") for cell in cells)


def test_a_failed_save_leaves_the_old_file(iris, tmp_path, monkeypatch):
    (path := tmp_path / "a.xlsx").write_text("old")
    monkeypatch.setattr(typed, "_MOST_ROWS", 10)
    with pytest.raises(SatsumaError, match="Use CSV or Parquet"):
        write_table(iris, path)
    with pytest.raises(SatsumaError, match="must end in"):
        write_table(iris, tmp_path / "a.py")
    assert [(one.name, one.read_text()) for one in tmp_path.iterdir()] == [("a.xlsx", "old")]
