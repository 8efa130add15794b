import json
import os
import subprocess
import sys

import pandas as pd
import pytest
from click.testing import CliRunner
from making import document

from satsuma.app import system
from satsuma.app.cli import main
from satsuma.workflows import LESSONS


def satsuma(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def in_a_new_process(*arguments, **env):
    command = [sys.executable, "-X", "importtime", "-c", "from satsuma.app.cli import main; main()"]
    return subprocess.run(
        [*command, *arguments], capture_output=True, text=True, env=os.environ | env
    )


def summaries(*arguments):
    done = satsuma("run", *arguments, "--json")
    assert done.exit_code == 0, done.output
    return {node: state["summary"] for node, state in json.loads(done.stdout).items()}


@pytest.fixture
def file(tmp_path):
    links = "d.data t.data", "d.data rank.data", "d.data p.data", "t.model p.models"
    written = document(
        *links, d="datasets", t="tree", rank="rank", p="predictions", idle="box_plot"
    )
    (tmp_path / "w.workflow").write_text(json.dumps(written))
    return tmp_path / "w.workflow"


def test_the_reference_numbers(file):
    iris = summaries(file)
    assert iris["t"] == {"nodes": 9, "leaves": 5, "depth": 4}
    assert (iris["p"]["scores"]["t"]["accuracy"], iris["p"]["seen_in_training"]) == (
        0.98,
        {"t": 150},
    )
    assert iris["rank"]["scores"]["petal length"]["info_gain"] == pytest.approx(1.086, abs=6e-4)
    company = summaries(file, "--set", "d.name=sailing")["rank"]["scores"]["company"]
    assert company == pytest.approx(
        {"info_gain": 0.221, "gain_ratio": 0.141, "gini": 0.141}, abs=6e-4
    )


def test_text_and_tables(file, tmp_path):
    done = satsuma("run", file, "--set", "t.max_depth=1", "--out", tmp_path / "out")
    assert "t (Tree): 3 nodes, depth 1" in done.stdout
    assert "idle (Box Plot) [waiting]" in done.stdout
    written = pd.read_csv(tmp_path / "out" / "p.predictions.csv")
    assert (written["species"] == written["Tree"]).sum() == 100


def test_a_failed_node_exits_1_and_the_rest_runs(file):
    done = satsuma("run", file, "--set", "t.criterion=luck", "--json")
    statuses = {node: state["status"] for node, state in json.loads(done.stdout).items()}
    assert (done.exit_code, statuses["t"], statuses["p"], statuses["rank"]) == (
        1,
        "error",
        "waiting",
        "ok",
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "nowhere.workflow"], "No such file"),
        (["nowhere.workflow"], "No such file"),
        (["run", "."], "directory"),
        (["run", "first-tree", "--set", "tree"], "NODE.SETTING=VALUE"),
        (["run", "first-tree", "--set", "oak.binary=true"], "no node “oak”"),
        (["run", "first-tree", "--set", "tree.depth=1"], "no setting “depth”"),
        (["run", "first-tree", "--out", f"{__file__}/below"], "below"),
    ],
)
def test_a_bad_call_exits_2_with_its_cause(arguments, cause):
    done = satsuma(*arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_run_loads_neither_qt_nor_scikit_learn():
    done = in_a_new_process("run", "how-to-cheat", PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert "numba" in done.stderr
    assert not any(name in done.stderr for name in ("PySide6", "sklearn"))


def test_widgets_lists_the_contracts_ports():
    listed = json.loads(satsuma("widgets", "--json").stdout)
    assert list(listed["test_and_score"]["inputs"]) == ["data", "test_data", "learners"]
    assert listed["tree"]["settings"]["properties"]["min_split"]["default"] == 5
    assert "ports: data, models* -> predictions, results" in satsuma("widgets").stdout


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")]
)
def test_render(qt, tmp_path, suffix, start):
    done = in_a_new_process(
        "render", "first-tree", "--out", tmp_path, "--format", suffix, "--theme", "dark"
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    nodes = [node["id"] for node in json.loads(LESSONS["first-tree"].read_bytes())["nodes"]]
    for name in ("canvas", *nodes):
        content = (tmp_path / f"{name}.{suffix}").read_bytes()
        assert content.startswith(start)
        assert len(content) > 5_000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
class TestOnLinux:
    def test_a_missing_library_gives_the_line_that_installs_it(self, monkeypatch):
        def fail(path):
            raise OSError("libxcb-cursor.so.0: cannot open shared object file")

        monkeypatch.setattr(system.ctypes, "CDLL", fail)
        monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
        monkeypatch.setenv("DISPLAY", ":unused")
        done = satsuma()
        assert done.exit_code == 2
        assert "libxcb-cursor.so.0" in done.stderr
        assert system.install_line() in done.stderr

    def test_no_screen(self, qt):
        done = in_a_new_process(QT_QPA_PLATFORM="xcb", DISPLAY="")
        assert (done.returncode, system.NO_SCREEN in done.stderr) == (2, True)


def test_the_lessons_show_what_their_notes_say():
    first = summaries("first-tree")
    assert (first["tree"]["nodes"], first["rank"]["cuts"]["petal length"]) == (9, "≤ 4.95")
    off = [f"--set=tree.{limit}=null" for limit in ("min_leaf", "min_split", "stop_at_majority")]
    cheat = summaries("how-to-cheat")
    assert cheat["predictions"]["scores"]["tree"]["accuracy"] == pytest.approx(0.8, abs=0.03)
    assert summaries("how-to-cheat", *off)["predictions"]["scores"]["tree"]["accuracy"] >= 0.99
    assert cheat["honest"]["scores"]["memoriser"]["accuracy"] == pytest.approx(1 / 3, abs=0.04)
    assert cheat["honest"]["seen_in_training"] == {"memoriser": 0}
    full, small = summaries("cross-validation")["score"]["scores"].values()
    assert full["train_accuracy"] == 1
    assert full["accuracy"] <= small["accuracy"]
    noisy = summaries("cross-validation", "--set", "noise.fraction=1")["score"]["scores"]["tree"]
    assert (noisy["train_accuracy"], noisy["accuracy"]) == (
        pytest.approx(1, abs=0.01),
        pytest.approx(1 / 3, abs=0.08),
    )
