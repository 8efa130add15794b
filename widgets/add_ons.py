"""The widgets that other installed packages declare."""

import sys
from collections.abc import Collection
from dataclasses import replace
from importlib.metadata import entry_points

from satsuma.core.graph.widget import Widget

GROUP = "satsuma.widgets"


def add_on_widgets(taken: Collection[str]) -> list[Widget]:
    """One that is at fault is named and left out, so that the app still opens."""
    found: dict[str, Widget] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            widget = entry.load()
            if not isinstance(widget, Widget):
                raise TypeError(f"{entry.value} is not a Widget")
            if widget.id in taken or widget.id in found:
                raise ValueError(f"there is a widget called “{widget.id}” already")
        except Exception as error:
            print(f"The add-on “{entry.name}” is left out: {error}.", file=sys.stderr)
        else:
            found[widget.id] = replace(widget, package=entry.module.rpartition(".")[0])
    return list(found.values())
