import json

import pandas as pd
import pytest
from click.testing import CliRunner
from making import document

from satsuma.app.cli import main


def run(*arguments):
    return CliRunner().invoke(main, ["run", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def handed_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    links = "d.data s.data", "c.learner s.learners", "t.learner s.learners"
    written = {
        "honest": document(*links, d="datasets", c="constant", t="tree", s="test_and_score"),
        "=cheat": document(
            "d.data t.data", "d.data p.data", "t.model p.models",
            d="datasets", t="tree", p="predictions",
        ),
        "unlinked": document(s="test_and_score"),
        "scoreless": document(d="datasets"),
    }  # fmt: skip
    for name, content in written.items():
        (tmp_path / name).write_text(json.dumps(content))
    (tmp_path / "broken").write_text("{")


def test_a_broken_file_does_not_stop_the_others(handed_in):
    done = run("broken", "honest", "absent", "=cheat", "unlinked", "scoreless", "--json")
    broken, honest, absent, cheat, unlinked, scoreless = json.loads(done.stdout)
    assert done.exit_code == 2
    assert "Cannot open broken" in broken["problem"]
    assert "Cannot open absent" in absent["problem"]
    assert (cheat["scores"], cheat["badges"]) == ({"Tree": 0.98}, ["seen"])
    assert (unlinked["node"], unlinked["problem"][:7]) == ("s", "Connect")
    assert scoreless["problem"] == "Nothing in it gives a score."
    alone = json.loads(run("honest", "--json").stdout)["s"]["summary"]["scores"]
    assert list(honest["scores"].items()) == [
        ("Tree", alone["t"]["accuracy"]),
        ("Constant", alone["c"]["accuracy"]),
    ]


def test_the_table_is_printed_and_saved_with_text_as_text(handed_in):
    done = run("honest", "=cheat", "--out", "marks")
    assert done.exit_code == 0
    assert done.stdout.splitlines()[2].split() == [
        "=cheat",
        "p",
        "accuracy",
        "0.980",
        "Tree",
        "seen",
    ]
    saved = pd.read_csv("marks/marks.csv")
    assert (list(saved["file"]), saved["score"][1]) == (["honest", "'=cheat"], 0.98)


def test_the_lowest_error_is_the_best_and_a_failed_node_is_listed(handed_in):
    (mark,) = json.loads(run("honest", "--marks", "--json", "--set", "d.name=diabetes").stdout)
    assert mark["metric"] == "rmse"
    assert list(mark["scores"].values()) == sorted(mark["scores"].values())
    done = run("honest", "--marks", "--set", "t.max_depth=-1")
    assert (done.exit_code, "Invalid setting" in done.stdout) == (1, True)
