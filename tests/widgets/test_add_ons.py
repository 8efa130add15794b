import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from making import document

MANUAL = (Path(__file__).parents[2] / "docs/add-ons.md").read_text("utf-8")
PROJECT, MODULE = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    (source / "pyproject.toml").write_text(PROJECT)
    (source / "first_rows.py").write_text(MODULE)
    install = ["-m", "pip", "install", "-q", "--no-index", "--no-build-isolation", "--target"]
    subprocess.run([sys.executable, *install, site, source], check=True, capture_output=True)
    flow = document("d.data f.data", d="datasets", f="first_rows")
    (site / "w.workflow").write_text(json.dumps(flow))
    return site


def satsuma(*arguments, folders):
    command = [sys.executable, "-P", "-c", "from satsuma.app.cli import main; main()", *arguments]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env)


def test_the_one_in_the_manual_is_short_installs_and_runs(site):
    assert (PROJECT + MODULE).count("\n") < 40
    done = satsuma("run", site / "w.workflow", "--json", "--set", "f.rows=7", folders=[site])
    assert json.loads(done.stdout)["f"]["summary"] == {"rows": 7}


def test_it_exports_to_python(site, tmp_path):
    flow = document(
        "d.data f.data", "f.data t.data", d="datasets", f=("first_rows", {"rows": 7}), t="tree"
    )
    (file := tmp_path / "w.workflow").write_text(json.dumps(flow))
    assert satsuma("export", file, "--python", tmp_path / "w.py", folders=[site]).returncode == 0
    env = os.environ | {"PYTHONPATH": str(site)}
    printed = subprocess.check_output([sys.executable, tmp_path / "w.py"], text=True, env=env)
    assert "First Rows\n  rows: 7\nTree\n  nodes: 1\n" in printed


def test_faulty_ones_are_named_and_the_rest_is_drawn(qt, site, tmp_path):
    (about := tmp_path / "faulty-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    entries = "absent = nowhere:W", "plain = odd:replace", "twin = odd:TWIN", "odd = odd:ODD"
    (about / "entry_points.txt").write_text("\n".join(["[satsuma.widgets]", *entries]))
    (tmp_path / "odd.py").write_text(
        "from dataclasses import replace\nfrom first_rows import WIDGET\n"
        "TWIN = replace(WIDGET, id='tree')\n"
        "ODD = replace(WIDGET, id='odd', icon='no such icon', category='mine')\n"
    )
    flow = document(d="datasets", f="first_rows", o="odd", t="tree")
    (file := tmp_path / "w.workflow").write_text(json.dumps(flow))
    done = satsuma("render", file, "--out", tmp_path, folders=[site, tmp_path])
    assert re.findall(r"add-on “(\w+)” is left out", done.stderr) == ["absent", "plain", "twin"]
    assert {picture.stem for picture in tmp_path.glob("*.png")} == {"canvas", *"dfot"}
