"""A workflow as a script over satsuma.core."""

import re
from collections.abc import Iterable
from pathlib import Path

from satsuma.app.headless import States
from satsuma.core import text
from satsuma.core.files import save_bytes
from satsuma.core.graph.cycles import upstream_last
from satsuma.core.graph.places import is_remote, relative_path
from satsuma.core.graph.request import Status, inputs_of, make_request
from satsuma.core.graph.widget import Widget, Widgets
from satsuma.core.graph.workflow import TextNote, Workflow
from satsuma.widgets.code import Code, changed, imported, imports_of, joined, literal
from satsuma.widgets.script import RESERVED, Script, comment

# It also keeps users' comments off the first two lines, where one could declare an encoding.
_FIRST_LINES = ['"""A Satsuma workflow, as a script."""', ""]


def save_script_of(workflow: Workflow, states: States, widgets: Widgets, path: Path) -> None:
    save_bytes(path, whole_script(workflow, states, widgets, path.resolve().parent).encode())


def whole_script(workflow: Workflow, states: States, widgets: Widgets, folder: Path) -> str:
    """`folder` is where it will be saved."""
    scripts = scripts_of(workflow, states, widgets, folder).values()
    about = [str(workflow.about.get(key) or "") for key in ("title", "description")]
    about += [note.text for note in workflow.notes if isinstance(note, TextNote)]
    blocks = [_imports(scripts), comment("\n".join(about)), *(one.lines() for one in scripts)]
    return "\n".join([*_FIRST_LINES, "\n\n".join("\n".join(b) for b in blocks if b)]) + "\n"


def lines_of_node(script: Script) -> str:
    return "\n".join([*_imports([script]), "", *script.lines()]).strip()


def _imports(scripts: Iterable[Script]) -> list[str]:
    return imports_of(
        one for script in scripts for one in script.statements if isinstance(one, Code)
    )


def scripts_of(
    workflow: Workflow, states: States, widgets: Widgets, folder: Path
) -> dict[str, Script]:
    """By node, each after those that feed it. The states must be up to date."""

    def locate(place: str) -> Code:
        if is_remote(place):
            return literal(place)
        here = imported("pathlib", "Path")(Code("__file__")).parent
        return joined(here, " / ", literal(relative_path(place, folder)))

    def ran(node: str) -> bool:
        return states[node].status is Status.OK

    parents = {node: [link.source for link in workflow.links_into(node)] for node in workflow.nodes}
    scripts, taken = dict[str, Script](), set(RESERVED)
    for key in upstream_last(parents):
        node, result, title = (
            workflow.nodes[key],
            states[key].result,
            workflow.title_of(key, widgets),
        )
        links = [link for link in workflow.links_out_of(key) if link.enabled and ran(link.target)]
        used = {link.output for link in links if result.outputs.get(link.output) is not None}
        is_generated = re.fullmatch(rf"{re.escape(node.widget)}(_\d+)?", key)
        own_name = (node.title or "") if is_generated else key
        script = scripts[key] = Script(title, own_name, result, used, taken, locate)
        if not ran(key):
            script.statements.append(f"{text.quoted(title)} is left out, as it has no result.")
            continue
        script.statements += [
            title,
            *(f"{m.badge.label}: {m.text}" for m in result.messages if m.badge),
        ]
        outputs = {p: scripts[p].outputs if p in scripts else {} for p in parents[key]}
        inputs = inputs_of(make_request(workflow, key, widgets, outputs, False, lambda _: True))
        _write(script, widgets[node.widget], node.settings, inputs)
    return scripts


def _write(
    script: Script, widget: Widget, stored: dict[str, object], arrived: dict[str, object]
) -> None:
    settings = widget.read_settings(stored)
    inputs = {
        port: dict(value.values()) if isinstance(value, dict) else value
        for port, value in arrived.items()
    }
    if widget.script:
        widget.script(script, settings, **inputs)
        return
    plain = settings.model_dump(mode="json", include=set(changed(settings, widget.settings)))
    call = imported("satsuma.widgets", "run_widget")(widget.id, plain, inputs)
    result = script.let("result", call)
    script.show(result.summary)
    for port in widget.outputs:
        script.send(port.name, result.outputs.get(port.name))
