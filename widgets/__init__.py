"""The widgets. Each is a folder under its category: node.py, and perhaps panel.py."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from satsuma.core.graph.places import access_to
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Titled, Widget, Widgets
from satsuma.widgets.add_ons import add_on_widgets

CATEGORIES = ("data", "transform", "visualize", "model", "evaluate")


@functools.cache
def all_widgets() -> Widgets:
    """By ID, in the toolbox's order."""
    widgets: list[Widget] = []
    for category in CATEGORIES:
        package = importlib.import_module(f"{__name__}.{category}")
        folders = pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
        found = [_widget_in(folder.name) for folder in folders if folder.ispkg]
        widgets += sorted(found, key=lambda widget: (widget.priority, widget.name))
    widgets += add_on_widgets(taken=[widget.id for widget in widgets])
    categories = list(dict.fromkeys(widget.category for widget in widgets))
    widgets.sort(key=lambda widget: categories.index(widget.category))
    return {widget.id: widget for widget in widgets}


def _widget_in(package: str) -> Widget:
    widget: Widget = importlib.import_module(f"{package}.node").WIDGET
    return replace(widget, package=package)


def run_widget(widget_id: str, settings: Mapping[str, Any], inputs: Mapping[str, Any]) -> Result:
    """For a script. An input that takes many links takes a mapping from titles."""
    widget = all_widgets()[widget_id]
    given = {port.name: inputs.get(port.name) for port in widget.inputs}
    for port in filter(lambda port: port.many, widget.inputs):
        given[port.name] = {key: Titled(key, one) for key, one in (given[port.name] or {}).items()}
    if widget.reads:
        given["access"] = access_to(settings.get(widget.reads) or "", lambda _: True)
    return widget.run(widget.read_settings(settings), **given)


def search(query: str, among: list[Widget]) -> list[Widget]:
    """The widgets that match every word, best first."""
    query = " ".join(query.casefold().split())

    def distance(widget: Widget) -> int | None:
        name = widget.name.casefold()
        if query in ("", name):
            return 0
        if name.startswith(query):
            return 1
        texts = (
            name,
            f"{name} {widget.keywords}",
            f"{name} {widget.keywords} {widget.description}",
        )
        for place, words in enumerate(texts, start=2):
            if all(f" {word}" in f" {words.casefold()}" for word in query.split()):
                return place
        return None

    matches = {widget: far for widget in among if (far := distance(widget)) is not None}
    return sorted(matches, key=matches.__getitem__)
