"""Opening a workflow, be it ours or Orange's."""

from pathlib import Path

from satsuma.core.graph.file import View, read_workflow
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Workflow

ORANGE_SUFFIX = ".ows"


def is_from_orange(path: Path) -> bool:
    return path.suffix.lower() == ORANGE_SUFFIX


def open_workflow(path: Path, widgets: Widgets) -> tuple[Workflow, View]:
    if not is_from_orange(path):
        return read_workflow(path, widgets)
    from satsuma.app.orange.converting import read_ows  # kept out of every other launch

    return read_ows(path, widgets)[0], View()
