"""claims.json lists, for each step, where each number in its words comes from."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from satsuma.core.graph.file import read_workflow
from satsuma.core.graph.runner import Runner
from satsuma.core.graph.steps import at_step
from satsuma.widgets import all_widgets
from satsuma.workflows import LESSONS, thumbnail

CLAIMS = json.loads(Path(__file__).with_name("claims.json").read_bytes())
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?%?"


def found_at(path, flow, states):
    node, *keys = path.split("/")
    value = {"settings": flow.nodes[node].settings, **states[node].result.summary}
    for key in keys:
        value = value[int(key) if isinstance(value, list) else key]
    return float(re.search(NUMBER, value)[0]) if isinstance(value, str) else value


@pytest.mark.parametrize("name", LESSONS)
def test_every_step_runs_and_its_numbers_are_true(name):
    lesson, view = read_workflow(LESSONS[name], all_widgets())
    assert at_step(lesson, view.step, all_widgets()) == lesson
    assert all(thumbnail(name, theme).is_file() for theme in ("light", "dark"))
    with closing(Runner(all_widgets())) as runner:
        for place, (step, paths) in enumerate(zip(lesson.steps, CLAIMS[name], strict=True)):
            runner.update(flow := at_step(lesson, place, all_widgets()))
            runner.wait()
            states = runner.states()
            assert {state.status for state in states.values()} == {"ok"}
            assert {*step.panels, *step.stress, *step.settings} <= states.keys()
            stated = re.findall(NUMBER, f"{step.text} {step.answer}")
            for words, path in zip(stated, paths, strict=True):
                decimals, kind = (
                    len(words.partition(".")[2].rstrip("%")),
                    "%" if "%" in words else "f",
                )
                assert f"{found_at(path, flow, states):,.{decimals}{kind}}" == words, path
