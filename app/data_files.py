"""Between data files and workflows: a File node for one, and one inside a workflow."""

import os
from pathlib import Path

from satsuma.app.headless import States
from satsuma.core import SatsumaError, text
from satsuma.core.data.readers.embedding import Embedded
from satsuma.core.data.readers.source import DATA_SUFFIXES, is_address, name_of
from satsuma.core.graph import edits
from satsuma.core.graph.places import place_of
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Node, Workflow
from satsuma.core.learn.saved.file import SUFFIX as MODEL_SUFFIX
from satsuma.widgets.data.file.node import WIDGET as FILE
from satsuma.widgets.model.load_model.node import WIDGET as LOAD_MODEL


def is_workflow(place: str) -> bool:
    return not (is_address(place) or Path(place).suffix.lower() in (*DATA_SUFFIXES, MODEL_SUFFIX))


def file_node(place: str = "", pasted: str = "") -> Workflow:
    settings = (
        {"path": place if is_address(place) else os.path.abspath(place)}  # noqa: PTH100
        if place
        else {"embedded": Embedded.pasted(pasted).model_dump()}
    )
    widget = LOAD_MODEL if name_of(place).lower().endswith(MODEL_SUFFIX) else FILE
    node = Node(
        id=widget.id, widget=widget.id, settings=widget.defaults() | settings, position=(0, 0)
    )
    return Workflow({node.id: node})


def with_data_inside(workflow: Workflow, states: States, widgets: Widgets) -> Workflow:
    """Each node holds what it has read, and no longer says where that came from."""
    for node, state in states.items():
        if place_of(workflow, node, widgets):
            source = getattr(state.result.view, "source", None)
            if source is None or state.status.is_stale:
                title = text.quoted(workflow.title_of(node, widgets))
                raise SatsumaError(f"{title} has not read its file, so nothing was saved.")
            workflow = edits.set_settings(
                workflow, node, {"path": None, "embedded": Embedded.of(source)}
            )
    return workflow
