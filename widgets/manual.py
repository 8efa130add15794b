"""Each widget's page, in Markdown, from its declaration. F1 and docs/widgets.md both show it."""

import json
from collections.abc import Sequence
from importlib import resources
from itertools import groupby
from typing import Any

from satsuma.core import text
from satsuma.core.graph.widget import Widget, Widgets


def reference(widgets: Widgets) -> str:
    parts = []
    for category, members in groupby(widgets.values(), lambda widget: widget.category):
        parts.append(f"## {category.capitalize()}")
        for widget in members:
            parts += [f"### {widget.name}: `{widget.id}`", _reference_page(widget)]
    return "\n\n".join(parts) + "\n"


def _reference_page(widget: Widget) -> str:
    inputs = [f"`{one.name}`{'*' * one.many}{'?' * (not one.required)}" for one in widget.inputs]
    ports = f"{', '.join(inputs)} → {', '.join(f'`{one.name}`' for one in widget.outputs)}"
    schemas, defaults = widget.settings.model_json_schema().get("properties", {}), widget.defaults()
    rows = [
        (
            f"`{name}`",
            f"`{json.dumps(defaults[name])}`",
            f"{field.description or ''} {_range_of(schemas[name])}".strip(),
        )
        for name, field in widget.settings.model_fields.items()
    ]
    table = _table(("Setting", "Default", "Meaning"), rows)
    return _joined(widget.description, ports.replace("*", r"\*"), table, _details(widget))


def help_page(widget: Widget) -> str:
    """It names things as the window does, and leaves out what only a file or a run shows."""
    ports = [
        f"It {verb} {text.listed([f'**{port.title}**' for port in side])}."
        for verb, side in (("takes", widget.inputs), ("sends", widget.outputs))
        if side
    ]
    rows = [
        (f"**{field.title or name.capitalize()}**", field.description)
        for name, field in widget.settings.model_fields.items()
        if field.description
    ]
    return _joined(
        f"# {widget.name}",
        " ".join([widget.description, *ports]),
        _details(widget).partition("Summary: ")[0],
        _table(("Setting", "Meaning"), rows),
    )


def _joined(*parts: str) -> str:
    return "\n\n".join(part.strip() for part in parts if part)


def _table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows] if rows else []
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _details(widget: Widget) -> str:
    """What is written in details.md, beside its node.py."""
    path = resources.files(widget.package) / "details.md" if widget.package else None
    return path.read_text("utf-8") if path and path.is_file() else ""


def _range_of(schema: dict[str, Any]) -> str:
    schema = schema.get("anyOf", [schema])[0]
    if options := schema.get("enum"):
        return "One of " + ", ".join(f"`{option}`" for option in options) + "."
    if "maxItems" in schema:
        return f"Up to {schema['maxItems']:,}."
    low, high = (
        schema.get(end, schema.get(f"exclusive{end.title()}")) for end in ("minimum", "maximum")
    )
    if low is None or high is None or high >= 10**9:
        return ""
    return f"From {low:,.10g} to {high:,.10g}."
