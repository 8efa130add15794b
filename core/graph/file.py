"""The .workflow format. Reading one only ever parses JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, BinaryIO

from pydantic import Field, ValidationError
from pydantic_core import from_json

from satsuma.core.errors import SatsumaError, explain_invalid
from satsuma.core.graph import edits
from satsuma.core.graph.layout import ROW, arrange
from satsuma.core.graph.places import anchored
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import FARTHEST, Link, Node, Note, Record, Step, Workflow
from satsuma.core.versions import Format

FORMAT = Format("satsuma-workflow", "workflow", migrations=())
SUFFIX = ".workflow"
MOST_BYTES = 64 * 2**20
_LINE = 100

_Pixels = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]


class OpenWindow(Record):
    node: str
    geometry: tuple[_Pixels, _Pixels, _Pixels, _Pixels] | None = None
    """Left, top, width and height."""


class View(Record):
    """What is open and selected. It is saved, but changing it is not an edit."""

    docked: str | None = None
    windows: tuple[OpenWindow, ...] = ()
    selected: tuple[str, ...] = ()
    step: int = Field(default=0, ge=0)
    badges: bool = True

    @property
    def panels(self) -> tuple[str, ...]:
        return (*(window.node for window in self.windows), *filter(None, [self.docked]))


class _File(Record):
    format: str
    version: int
    nodes: list[Node]
    links: tuple[Link, ...] = ()
    notes: tuple[Annotated[Note, Field(discriminator="kind")], ...] = ()
    lesson_steps: tuple[Step, ...] = ()
    view: View = View()


@contextmanager
def opening(path: Path) -> Iterator[BinaryIO]:
    """Whatever goes wrong inside is reported with the file's name."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise SatsumaError(f"Cannot open {path}: {error.strerror}.") from error
    except SatsumaError as error:
        raise SatsumaError(f"Cannot open {path}. {error}") from error


def read_workflow(path: Path, widgets: Widgets) -> tuple[Workflow, View]:
    with opening(path) as file:
        workflow, view = parse_workflow(file.read(MOST_BYTES + 1), widgets)
        return anchored(workflow, path.resolve().parent, widgets), view


def parse_workflow(content: bytes, widgets: Widgets) -> tuple[Workflow, View]:
    _check_length(content)
    try:
        document = from_json(content.decode("utf-8-sig"), allow_inf_nan=False)
        json.dumps(document, allow_nan=False)  # 1e999 reads as infinity, which cannot be saved
    except UnicodeDecodeError as error:
        raise SatsumaError("It is not a workflow, which is text in UTF-8.") from error
    except ValueError as error:
        raise SatsumaError(f"It is not a workflow, or is damaged (bad JSON: {error}).") from error
    try:
        file = _File.model_validate(FORMAT.up_to_date(document))
    except ValidationError as error:
        raise SatsumaError(f"It is not a valid workflow ({explain_invalid(error)}).") from error
    return _workflow_of(file, widgets), file.view


def _check_length(content: bytes) -> bytes:
    if len(content) > MOST_BYTES:
        raise SatsumaError(f"A workflow may be at most {MOST_BYTES // 2**20} MiB.")
    return content


def _workflow_of(file: _File, widgets: Widgets) -> Workflow:
    for node_id, count in Counter(node.id for node in file.nodes).items():
        if count > 1:
            raise SatsumaError(f"More than one node has the ID “{node_id}”.")
    nodes = {node.id: node for node in file.nodes}
    links = tuple({link.key: link for link in file.links}.values())
    workflow = edits.check_size(
        Workflow(nodes, links, file.notes, file.model_extra or {}, file.lesson_steps)
    )
    for link in links:
        for absent in sorted({link.source, link.target} - nodes.keys()):
            raise SatsumaError(f"A link joins “{absent}”, and there is no such node.")
    complete = {
        node.id: node.model_copy(
            update={"settings": widgets[node.widget].defaults() | node.settings}
        )
        for node in file.nodes
        if node.widget in widgets
    }
    return _with_positions(replace(workflow, nodes=nodes | complete))


def _with_positions(workflow: Workflow) -> Workflow:
    """Lay out the nodes that have no position, below those that have one."""
    placed = {key: node.position for key, node in workflow.nodes.items() if node.position}
    if len(placed) == len(workflow.nodes):
        return workflow
    top = max((y + ROW for _, y in placed.values()), default=0)
    positions = arrange(edits.remove(workflow, edits.Parts(nodes=placed)))
    return edits.place(workflow, {node: (x, y + top) for node, (x, y) in positions.items()})


def dump_workflow(workflow: Workflow, view: View | None = None) -> bytes:
    def plain(record: Record) -> dict[str, Any]:
        fields = record.model_dump(mode="json", by_alias=True)
        return {key: value for key, value in fields.items() if (key, value) != ("title", None)}

    document = {
        **FORMAT.heading,
        **workflow.about,
        "nodes": [plain(node) for node in workflow.nodes.values()],
        "links": [plain(link) for link in workflow.links],
        "notes": [plain(note) for note in workflow.notes],
        "lesson_steps": [plain(step) for step in workflow.steps],
        "view": plain(view or View()),
    }
    return _check_length((_indented(document, "") + "\n").encode())


def _indented(value: object, margin: str) -> str:
    """JSON in which a short list or object keeps to one line, so that a diff reads well."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or len(margin) + len(flat) <= _LINE - 20:
        return flat
    inner = margin + "  "
    if isinstance(value, dict):
        items = [f"{_indented(key, '')}: {_indented(item, inner)}" for key, item in value.items()]
    else:
        items = [_indented(item, inner) for item in value]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{margin}{flat[-1]}"
