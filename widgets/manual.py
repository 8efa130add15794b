"""Each widget's page, in Markdown, from its declaration. F1 and docs/widgets.md both show it."""

import json
from collections.abc import Iterator
from importlib import resources
from itertools import groupby
from typing import Any

from satsuma.core.graph.widget import Widget, Widgets


def reference(widgets: Widgets) -> str:
    parts = []
    for category, members in groupby(widgets.values(), lambda widget: widget.category):
        parts.append(f"## {category.capitalize()}")
        for widget in members:
            parts += [f"### {widget.name}: `{widget.id}`", page_of(widget, for_files=True)]
    return "\n\n".join(parts) + "\n"


def page_of(widget: Widget, for_files: bool = False) -> str:
    """`for_files` names the settings as a file does, and not as the panel does."""
    inputs = [f"`{one.name}`{'*' * one.many}{'?' * (not one.required)}" for one in widget.inputs]
    ports = f"{', '.join(inputs)} → {', '.join(f'`{one.name}`' for one in widget.outputs)}".strip()
    rows = list(_settings(widget, for_files))
    heading = ["| Setting | Default | Meaning |", "| --- | --- | --- |"]
    table = "\n".join(heading + rows) if rows else ""
    parts = [widget.description, ports.replace("*", r"\*") * for_files, table, _details(widget)]
    return "\n\n".join(part.strip() for part in parts if part)


def _details(widget: Widget) -> str:
    """What is written in details.md, beside its node.py."""
    path = resources.files(widget.package) / "details.md" if widget.package else None
    return path.read_text("utf-8") if path and path.is_file() else ""


def _settings(widget: Widget, for_files: bool) -> Iterator[str]:
    schemas, defaults = widget.settings.model_json_schema().get("properties", {}), widget.defaults()
    for name, field in widget.settings.model_fields.items():
        default, meaning = f"`{json.dumps(defaults[name])}`", field.description or ""
        if for_files:
            yield f"| `{name}` | {default} | {meaning} {_range_of(schemas[name])}".rstrip() + " |"
        else:
            yield f"| **{field.title or name}** (`{name}`) | {default} | {meaning} |"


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
