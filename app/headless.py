"""Running a workflow with no display, and reporting on it."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from satsuma.core import SatsumaError, Table, text, write_table
from satsuma.core.data.readers.reading import Reading
from satsuma.core.data.statistics import describe
from satsuma.core.graph import edits
from satsuma.core.graph.runner import NodeState, Runner
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Workflow
from satsuma.core.showing import fact_lines, in_line, printable
from satsuma.widgets.saving import ToSave

States = Mapping[str, NodeState]
_PROGRESS_SECONDS = 1.0


def with_overrides(workflow: Workflow, overrides: Sequence[str], widgets: Widgets) -> Workflow:
    """Apply each NODE.SETTING=VALUE, where VALUE is JSON or else plain text."""
    for override in overrides:
        place, equals, written = override.partition("=")
        node, _, setting = place.rpartition(".")
        if not (node and equals):
            raise SatsumaError(f"--set takes NODE.SETTING=VALUE, not “{override}”.")
        if node not in workflow.nodes:
            nodes = text.listed(list(workflow.nodes), most=20)
            raise SatsumaError(f"--set: there is no node “{node}”. The nodes are {nodes}.")
        widget = widgets.get(workflow.nodes[node].widget)
        if widget and setting not in widget.settings.model_fields:
            settings = text.listed(list(widget.settings.model_fields), most=20)
            raise SatsumaError(f"--set: “{node}” has no setting “{setting}”. It has {settings}.")
        try:
            value = from_json(written, allow_inf_nan=False)
        except ValueError:
            value = written
        workflow = edits.set_settings(workflow, node, {setting: value})
    return workflow


def run_with_progress(workflow: Workflow, widgets: Widgets, allow_network: bool = False) -> States:
    with closing(Runner(widgets, may_fetch=lambda place: allow_network)) as runner:
        runner.update(workflow)
        wait_with_progress(runner)
        return runner.states()


def wait_with_progress(runner: Runner) -> None:
    """Nodes that take a while report on standard error."""
    last = ""
    while not runner.wait(_PROGRESS_SECONDS):
        now = "; ".join(
            f"{node}: {state.activity or text.percent(state.progress or 0)}"
            for node, state in runner.states().items()
            if state.status == "running"
        )
        if now not in ("", last):
            print(now, file=sys.stderr, flush=True)
        last = now


def as_json(states: States) -> str:
    report = {
        node: {
            "status": state.status.value,
            "messages": [message.text for message in state.result.messages],
            "badges": [message.badge.kind for message in state.result.messages if message.badge],
            "summary": state.result.summary,
        }
        for node, state in states.items()
    }
    return console_json(report)


def console_json(value: object) -> str:
    """JSON has no infinity, and plain ASCII survives any console."""
    return json.dumps(json.loads(to_json(value, inf_nan_mode="null")), indent=2)


def as_text(workflow: Workflow, states: States, widgets: Widgets) -> str:
    lines = []
    for node, state in states.items():
        status = "" if state.status == "ok" else f" [{state.status}]"
        lines.append(f"{node} ({workflow.title_of(node, widgets)}){status}: {state.result.caption}")
        lines += [f"  {m.level.name.lower()}: {m.text}" for m in state.result.messages]
        lines += fact_lines(state.result.summary, "  ")
    return printable(lines)


def write_tables(states: States, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for node, state in states.items():
        if isinstance(view := state.result.view, ToSave):
            view.write(view.value, folder / f"{node}{view.suffix}")
        for port, value in state.result.outputs.items():
            if isinstance(value, Table):
                write_table(value, folder / f"{node}.{port}.csv", mark_columns=False)


def describe_widgets(widgets: Widgets) -> dict[str, Any]:
    return {
        widget.id: {
            "name": widget.name,
            "category": widget.category,
            "description": widget.description,
            "inputs": {
                port.name: {
                    "type": port.type.__name__,
                    "required": port.required,
                    "many": port.many,
                }
                for port in widget.inputs
            },
            "outputs": {port.name: {"type": port.type.__name__} for port in widget.outputs},
            "settings": widget.settings.model_json_schema(),
        }
        for widget in widgets.values()
    }


def describe_data(reading: Reading, as_json: bool) -> str:
    table = reading.table
    columns = [describe(column, table[column.name]) for column in table.columns]
    messages = [question.in_full for question in reading.questions]
    if as_json:
        return json.dumps({"rows": len(table), "columns": columns, "messages": messages}, indent=2)
    lines = [f"{text.counted(len(table), 'row')}, {text.counted(len(columns), 'column')}"]
    for facts in columns:
        name, kind, role = (facts.pop(key) for key in ("name", "kind", "role"))
        guess = " (a guess)" * (role == "target" and reading.target_is_proposed)
        if "values" in facts:
            facts["values"] = text.listed(facts["values"], most=8)
        lines.append(f"  {name}: {kind} {role}{guess}, {in_line(facts)}")
    return printable(lines + messages)
