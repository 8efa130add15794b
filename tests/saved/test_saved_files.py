"""What a release saved must open whole, and with the same results, in every later one.

Never change the files beside this one. Add new ones for a new version.
"""

import json
from pathlib import Path

import pytest

from satsuma.app.headless import run_with_progress
from satsuma.core.graph.file import read_workflow
from satsuma.widgets import all_widgets


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.workflow")), ids=lambda p: p.stem
)
def test_the_same_results(path):
    flow, view = read_workflow(path, all_widgets())
    saved = json.loads(path.read_bytes())
    assert (len(flow.links), len(flow.notes)) == (len(saved["links"]), len(saved["notes"]))
    assert view.docked == saved["view"]["docked"]
    results = {node: state.result for node, state in run_with_progress(flow, all_widgets()).items()}
    shown = {node: [one.caption, one.summary.get("selected_rows")] for node, one in results.items()}
    assert shown == json.loads(path.with_suffix(".json").read_bytes())
