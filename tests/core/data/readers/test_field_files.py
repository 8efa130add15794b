"""Other people's files, read where they lie."""

import csv
from pathlib import Path

import pytest

from satsuma.core import Kind, TreeLearner
from satsuma.core.data.readers.options import ReadOptions
from satsuma.core.data.readers.reading import read_place

FOLDER = Path(__file__).parents[5] / "shared" / "field" / "data"
if not FOLDER.is_dir():
    pytest.skip("The field files are not here.", allow_module_level=True)
SOURCES = list(
    csv.DictReader((FOLDER / "SOURCES.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)


def read(name, **options):
    return read_place(str(FOLDER / name), ReadOptions(**options)).table


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source["file"])
def test_its_size_and_a_tree(source):
    table = read(source["file"])
    assert (len(table), len(table.columns)) == (int(source["rows"]), int(source["columns"]))
    if table.target is None:
        first, *_, last = (column.name for column in table.columns)
        table = read(source["file"], target=last, columns={first: {"role": "feature"}})
    assert len(TreeLearner().fit(table).predict(table)) == len(table)


@pytest.mark.parametrize(
    ("name", "column", "kind"),
    [
        ("islr__Auto.csv", "horsepower", Kind.NUMERIC),
        ("islr__Auto.csv", "name", Kind.TEXT),
        ("enap__Salarios.csv", "salario", Kind.NUMERIC),
        ("538__2024_polls.csv", "start_date", Kind.TIME),
        ("538__NFL_fandom_data-google_trends.csv", "NFL", Kind.NUMERIC),
        ("538__drug-use-by-age.csv", "crack_frequency", Kind.NUMERIC),
        ("weka__FilterTest.arff", "DateAtt1", Kind.TIME),
        ("orange3__zoo.tab", "legs", Kind.CATEGORICAL),
    ],
)
def test_an_awkward_column(name, column, kind):
    assert read(name).column(column).kind is kind
