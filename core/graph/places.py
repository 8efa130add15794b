"""The files and addresses that a workflow reads. In memory a path is absolute; saved, relative."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from satsuma.core.data.readers.source import is_address
from satsuma.core.graph import edits
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Workflow


class Access(NamedTuple):
    """What a node may read, and which version of it is there."""

    is_allowed: bool = True
    is_missing: bool = False
    stamp: tuple[int, ...] = ()


def is_remote(place: str) -> bool:
    """An address, or a Windows share: even a look at one tells its owner who is looking."""
    return is_address(place) or place.replace("\\", "/").startswith(("//", "/??/"))


def access_to(place: str, may_fetch: Callable[[str], bool]) -> Access:
    if is_remote(place):
        return Access(may_fetch(place))
    try:
        about = Path(place).stat()
    except (OSError, ValueError):
        return Access(is_missing=True)
    return Access(stamp=(about.st_mtime_ns, about.st_size, about.st_ino, about.st_mode))


def place_of(workflow: Workflow, node: str, widgets: Widgets) -> str:
    """Empty if it reads nothing."""
    widget = widgets.get(workflow.nodes[node].widget)
    place = workflow.nodes[node].settings.get(widget.reads) if widget and widget.reads else None
    return place if isinstance(place, str) else ""


def places_of(workflow: Workflow, widgets: Widgets) -> list[str]:
    return [place for node in workflow.nodes if (place := place_of(workflow, node, widgets))]


def _with_paths(workflow: Workflow, widgets: Widgets, change: Callable[[str], str]) -> Workflow:
    for key, node in workflow.nodes.items():
        if (place := place_of(workflow, key, widgets)) and not is_remote(place):
            workflow = edits.set_settings(
                workflow, key, {widgets[node.widget].reads: change(place)}
            )
    return workflow


def anchored(workflow: Workflow, folder: Path, widgets: Widgets) -> Workflow:
    return _with_paths(workflow, widgets, lambda path: os.path.normpath(folder.absolute() / path))


def relative_to(workflow: Workflow, folder: Path, widgets: Widgets) -> Workflow:
    return _with_paths(workflow, widgets, lambda path: relative_path(path, folder))


def relative_path(path: str, folder: Path) -> str:
    same_drive = Path(path).drive.lower() == folder.absolute().drive.lower()
    return Path(os.path.relpath(path, folder) if same_drive else path).as_posix()
