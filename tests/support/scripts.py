"""Runs an exported script beside its workflow."""

import ast
import contextlib
import io
import re
from dataclasses import replace
from pathlib import Path

from satsuma.app.headless import run_with_progress
from satsuma.app.python_export import scripts_of, whole_script
from satsuma.core import Table
from satsuma.core.showing import in_line
from satsuma.widgets import all_widgets
from satsuma.widgets.code import Code

NOT_RESULTS = {"train_time", "test_time", "threshold", "marker"}


DECIMAL = r"-?\d+\.\d+(?:e[-+]\d+)?"


def decimals_in(value):
    if isinstance(value, dict):
        value = [item for name, item in value.items() if name not in NOT_RESULTS]
    if isinstance(value, list):
        return [found for item in value for found in decimals_in(item)]
    return re.findall(DECIMAL, in_line(value)) if isinstance(value, float) else []


def without_times(printed):
    return re.sub(r"(train|test)_time \S+", "", printed)


def run_here(flow, widgets=None, **given):
    """Each node's lines in turn: all that they print, and send, must be what the node has."""
    widgets = {
        key: replace(widget, script=lambda lines, _, key=key: lines.outputs.update(data=Code(key)))
        if key in given
        else widget
        for key, widget in (widgets or all_widgets()).items()
    }
    states = run_with_progress(flow, widgets)
    whole = whole_script(flow, states, widgets, Path.cwd())
    names = {"__file__": str(Path.cwd() / "script.py"), **given}
    imports = [one for one in ast.parse(whole).body if isinstance(one, ast.ImportFrom)]
    exec(compile(ast.Module(imports, []), "imports", "exec"), names)  # noqa: S102
    for node, script in scripts_of(flow, states, widgets, Path.cwd()).items():
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec("\n".join(script.lines()), names)  # noqa: S102
        result, facts = states[node].result, without_times(printed.getvalue())
        if flow.nodes[node].widget not in ("generate_data", "create_instance"):
            shown = iter(re.findall(DECIMAL, facts))
            assert [one for one in decimals_in(result.summary) if one not in shown] == [], node
        for name, count in re.findall(r"^  (\w+): (\d+)$", facts, re.MULTILINE):
            assert str(result.summary.get(name, count)) == count, (node, name)
        for port, code in script.outputs.items():
            if isinstance(sent := result.outputs.get(port), Table):
                assert names[str(code)] == sent, (node, port)
    return whole, states
