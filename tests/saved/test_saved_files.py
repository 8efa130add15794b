"""What a release saved must open whole, and with the same results, in every later one.

Never change the files beside this one. Add new ones for a new version, or a new widget.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from satsuma.app.headless import as_json, run_with_progress
from satsuma.core import load_dataset, load_model
from satsuma.core.graph import file
from satsuma.core.graph.file import dump_workflow, parse_workflow, read_workflow
from satsuma.widgets import all_widgets

HERE = Path(__file__).parent


def expected(name):
    return json.loads((HERE / f"{name}.json").read_bytes())


def states_of(name):
    flow, view = read_workflow(path := HERE / f"{name}.workflow", all_widgets())
    saved = json.loads(path.read_bytes())
    assert (len(flow.links), len(flow.notes)) == (len(saved["links"]), len(saved["notes"]))
    assert view.docked == saved["view"]["docked"]
    return run_with_progress(flow, all_widgets())


def check_holds(found, saved):
    """A later release may say more, and the last digits may differ between processors."""
    if isinstance(saved, dict):
        for key in saved.keys() - {"train_time", "test_time"}:
            check_holds(found[key], saved[key])
    elif isinstance(saved, list):
        for pair in zip(found, saved, strict=True):
            check_holds(*pair)
    else:
        assert found == (pytest.approx(saved, 1e-4, 1e-6) if isinstance(saved, float) else saved)


def test_the_first_release():
    results = {node: state.result for node, state in states_of("version-1").items()}
    shown = {node: [one.caption, one.summary.get("selected_rows")] for node, one in results.items()}
    assert shown == expected("version-1")


def test_every_widget():
    report = json.loads(as_json(states_of("every-widget")))
    assert {state["status"] for state in report.values()} == {"ok"}
    check_holds(
        {node: state["summary"] for node, state in report.items()}, expected("every-widget")
    )


def test_no_widget_lacks_a_saved_sample():
    samples = [json.loads(path.read_bytes()) for path in HERE.glob("*.workflow")]
    assert {node["widget"] for one in samples for node in one["nodes"]} >= all_widgets().keys()


@pytest.mark.parametrize("name", expected("models-1"))
def test_models(name):
    model = load_model(HERE / "models-1" / f"{name}.model")
    rows = load_dataset("penguins").take(slice(3, None, 43))
    assert np.allclose(model.estimate(rows), expected("models-1")[name], atol=1e-7)


def test_migrations_run_in_turn_from_the_files_version(monkeypatch):
    def stamp(word):
        return lambda document: document | {"title": document.get("title", "") + word}

    monkeypatch.setattr(file, "FORMAT", file.FORMAT._replace(migrations=(stamp("a"), stamp("b"))))
    old = json.loads((HERE / "version-1.workflow").read_bytes()) | {"title": ""}
    for version, title in ((1, "ab"), (2, "b"), (3, "")):
        flow, _ = parse_workflow(json.dumps(old | {"version": version}).encode(), all_widgets())
        again = json.loads(dump_workflow(flow))
        assert (again["version"], again["title"]) == (3, title)
        assert len(again["nodes"]) == len(old["nodes"])
