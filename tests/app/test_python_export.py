import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from making import document, workflow
from scripts import DECIMAL, decimals_in, run_here

from satsuma.app.cli import main
from satsuma.app.opening import open_workflow
from satsuma.core import Embedded, Table, TreeLearner, save_model
from satsuma.core.graph import steps
from satsuma.widgets import all_widgets
from satsuma.workflows import LESSONS

EVERY_WIDGET = Path(__file__).parents[1] / "saved" / "every-widget.workflow"
HOSTILE = '"""\'\\\n\r\x0c\u2028\u202e<script>{0}\nopen("owned", "w")#'


def export_and_run(source, folder):
    script = folder / "out.py"
    exported = CliRunner().invoke(main, ["export", str(source), "--python", str(script)])
    assert exported.exit_code == 0, exported.output
    done = subprocess.run(
        [sys.executable, script], capture_output=True, text=True, cwd=folder.parent
    )
    assert done.returncode == 0, done.stderr
    return script.read_text("utf-8"), done.stdout


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lessons_script_prints_what_run_gives_in_a_fresh_process(lesson, tmp_path):
    code, printed = export_and_run(lesson, tmp_path)
    report = json.loads(CliRunner().invoke(main, ["run", lesson, "--json"]).stdout)
    widget_of = {n["id"]: n["widget"] for n in json.loads(LESSONS[lesson].read_bytes())["nodes"]}
    summaries = [
        state["summary"]
        for node, state in report.items()
        if widget_of[node] not in ("generate_data", "create_instance")
    ]
    assert set(decimals_in(summaries)) <= set(re.findall(DECIMAL, printed))
    assert printed and max(map(len, code.splitlines())) <= 100
    assert {one.module for one in ast.parse(code).body if isinstance(one, ast.ImportFrom)} == {
        "satsuma.core"
    }


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lessons_last_step_too(lesson):
    flow = open_workflow(LESSONS[lesson], all_widgets())[0]
    run_here(steps.at_step(flow, len(flow.steps) - 1, all_widgets()))


@pytest.mark.filterwarnings("ignore::satsuma.core.DataWarning")
def test_every_widget_and_every_table_that_it_sends():
    flow = open_workflow(EVERY_WIDGET, all_widgets())[0]
    more = {
        f"{key}_{port.name}": f"{key}.{port.name} {key}_{port.name}.data"
        for key, node in flow.nodes.items()
        for port in all_widgets()[node.widget].outputs
        if port.type is Table
    }
    nodes = {key: (node.widget, node.settings) for key, node in flow.nodes.items()}
    links = [" ".join(link.key) for link in flow.links]
    whole, _ = run_here(
        workflow(*links, *more.values(), **nodes, **dict.fromkeys(more, "data_table"))
    )
    assert "run_widget" not in whole


def test_three_nodes_make_a_short_script():
    flow = workflow(
        "iris.data score.data",
        "tree.learner score.learners",
        iris="datasets",
        tree=("tree", {"max_depth": 3}),
        score="test_and_score",
    )
    lines = run_here(flow)[0].splitlines()
    assert len(lines) < 30
    assert "tree = TreeLearner(max_depth=3)" in lines
    assert 'score = cross_validate(iris, {"Tree": tree}, folds=5, seed=0)' in lines


def test_users_text_stays_text(tmp_path):
    cell = '"' + HOSTILE.replace('"', '""') + '"'
    rows = "".join(f"{at},{cell if at % 2 else 'b'}\n" for at in range(20))
    embedded = Embedded.pasted(f"x,y\n{rows}").model_dump()
    saved = document(
        *("import.data len.data", "len.data show.data", "len.data 9.data"),
        "Tree.learner 9.learners",
        len=("edit_columns", {"columns": {"x": {"name": HOSTILE * 9}}}),
        show="rank",
        Tree="tree",
        **{"import": ("file", {"embedded": embedded, "target": "y"}), "9": "test_and_score"},
    )
    for node in saved["nodes"]:
        node["title"] = HOSTILE
    note = {"kind": "text", "text": HOSTILE, "position": [0, 0]}
    saved |= {"title": "coding: utf-7 +AAo-open('owned', 'w')", "notes": [note]}
    (tmp_path / "hostile.workflow").write_text(json.dumps(saved))
    code, printed = export_and_run(tmp_path / "hostile.workflow", tmp_path)
    tree = ast.parse(code.encode())
    assert "open" not in {one.id for one in ast.walk(tree) if isinstance(one, ast.Name)}
    assert HOSTILE * 9 in {one.value for one in ast.walk(tree) if isinstance(one, ast.Constant)}
    assert "accuracy" in printed
    assert all(line.isprintable() for line in (code + printed).split("\n"))


def test_files_are_found_from_the_script_and_no_folder_is_named(tmp_path, iris):
    (tmp_path / "marks.csv").write_text("hours,passed\n1,no\n2,no\n8,yes\n9,yes\n")
    save_model(TreeLearner().fit(iris), tmp_path / "iris.model")
    saved = document(
        "marks.data keep.data",
        marks=("file", {"path": "marks.csv"}),
        model=("load_model", {"path": "iris.model"}),
        keep="save_data",
    )
    (tmp_path / "w.workflow").write_text(json.dumps(saved))
    (folder := tmp_path / "scripts").mkdir()
    code, printed = export_and_run(tmp_path / "w.workflow", folder)
    assert tmp_path.name not in code
    assert "rows: 4" in printed and "nodes: 9" in printed
    assert list(tmp_path.rglob("*.xlsx")) == []


def test_nodes_with_no_result_are_left_out_and_the_rest_runs():
    flow = workflow(
        *("iris.data plot.data", "plot.selected table.data", "bad.learner score.learners"),
        *("iris.data score.data", "good.learner score.learners", "a.data b.data", "b.data a.data"),
        iris="datasets",
        plot="scatter_plot",
        table="data_table",
        bad=("tree", {"max_depth": -1}),
        good="knn",
        score="test_and_score",
        odd="from_the_future",
        a="randomize",
        b="randomize",
    )
    whole, _ = run_here(flow)
    assert whole.count("is left out") == 5
    assert '{"kNN": good}' in whole


def test_a_panel_shows_its_own_lines_and_follows_edits(make_window):
    driver = make_window(workflow("iris.data tree.data", iris="datasets", tree="tree"))
    driver.dock("tree")
    panel = driver.window.panels.docked
    driver.press(panel, "Show as Python")
    assert "tree = TreeLearner()\ntree_model = tree.fit(iris)" in panel.code.box.toPlainText()
    driver.document.set_settings("tree", {"max_depth": 2})
    driver.until(lambda: "TreeLearner(max_depth=2)" in panel.code.box.toPlainText())
    driver.press(panel, "Copy the code")
    assert driver.clipboard.text().startswith("from satsuma.core import TreeLearner, show\n")
