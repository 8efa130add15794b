"""One HTML page that needs nothing else: the canvas, the notes, and each node's results."""

import base64
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from satsuma.app.headless import States
from satsuma.core import Results, text
from satsuma.core.evaluate.scores import METRICS
from satsuma.core.graph.result import Message
from satsuma.core.graph.widget import Widget, Widgets
from satsuma.core.graph.workflow import TextNote, Workflow
from satsuma.core.settings import form_of
from satsuma.core.showing import in_line

WIDTH = 680
_LONGEST_VALUE = 300
_HEAD = f"""<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body {{ font-family: sans-serif; font-size: 14px; color: #22252a; max-width: {WIDTH}px }}
html {{ display: flex; justify-content: center; padding: 24px; overflow-wrap: anywhere }}
h2 {{ margin-top: 32px; margin-bottom: 4px; font-size: 19px; break-after: avoid }}
p {{ margin-top: 6px; margin-bottom: 6px; white-space: pre-wrap }}
img {{ max-width: 100%; box-sizing: border-box; padding: 8px; border: 1px solid #dedbd4 }}
table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px }}
td, th {{ padding: 4px 8px; text-align: right; border-bottom: 1px solid #dedbd4 }}
.name {{ text-align: left }} .muted {{ color: #5f6672 }}
.badge {{ background-color: #fde3e1; color: #8f1d16; padding: 6px 10px }}
</style>"""


class Picture(NamedTuple):
    png: bytes
    width: int


def report(
    name: str,
    workflow: Workflow,
    states: States,
    widgets: Widgets,
    canvas: Picture,
    panels: Mapping[str, Picture],
) -> str:
    title = escape(str(workflow.about.get("title") or name))
    parts = [_HEAD, f"<title>{title}</title></head><body><h1>{title}</h1>"]
    parts += [
        _paragraph(str(workflow.about.get("description") or "")),
        _image(canvas, "The canvas"),
    ]
    parts += [_paragraph(note.text) for note in workflow.notes if isinstance(note, TextNote)]
    for key, node in workflow.nodes.items():
        result, heading = states[key].result, workflow.title_of(key, widgets)
        widget = widgets.get(node.widget)
        style = "pictured" if key in panels else ""
        kind = [widget.name] if widget and widget.name != heading else []
        parts += [
            f'<h2 class="{style}">{escape(heading)}</h2>',
            _paragraph(" · ".join([*kind, result.caption])),
        ]
        parts += (
            [_paragraph("; ".join(_settings(widget, node.settings)), "muted")] if widget else []
        )
        # What is said of a file may name the author's folders.
        parts += map(_message, () if widget and widget.reads else result.messages)
        parts += [_scores(one) for one in result.outputs.values() if isinstance(one, Results)]
        parts += [_image(panels[key], heading)] if key in panels else []
    return "\n".join([*filter(None, parts), "</body></html>\n"])


def _paragraph(words: str, style: str = "") -> str:
    return words and f'<p class="{style}">{escape(words)}</p>'


def _image(picture: Picture, about: str) -> str:
    source = f"data:image/png;base64,{base64.b64encode(picture.png).decode()}"
    return f'<p><img alt="{escape(about)}" width="{min(picture.width, WIDTH)}" src="{source}"></p>'


def _message(message: Message) -> str:
    if message.badge:
        return _paragraph(f"{message.badge.label}: {message.text}", "badge")
    return _paragraph(message.text)


def _settings(widget: Widget, stored: Mapping[str, Any]) -> Iterator[str]:
    """Those in effect. A file is named without its folder, and the data inside are left out."""
    settings = widget.usable_settings(stored)[0]
    for name, value in settings.model_dump(mode="json").items():
        field = widget.settings.model_fields[name]
        form = form_of(field)
        is_a_limit = form is not None and form.when_on is not None
        is_unset = value in (None, "", [], {}) and not is_a_limit
        if is_unset or name == "embedded" or (form and not form.applies_to(settings)):
            continue
        if name == widget.reads:
            value = PureWindowsPath(value.partition("?")[0]).name
        elif value is None or isinstance(value, bool):
            value = "on" if value else form.when_off if form else "off"
        elif form and isinstance(value, str):
            value = form.labels.get(value, value)
        shown = _in_words(value, bool(form and form.percent))
        is_long = len(shown) > _LONGEST_VALUE and not isinstance(value, str)
        yield f"{field.title}: {text.counted(len(value), 'item') if is_long else shown}"


def _in_words(value: object, is_share: bool) -> str:
    if isinstance(value, list) and all(isinstance(one, str | int | float) for one in value):
        return ", ".join(_in_words(one, is_share) for one in value)
    if isinstance(value, float):
        return f"{value * 100:g}%" if is_share else f"{value:g}"
    return in_line(value)


def _scores(results: Results) -> str:
    def row(tag: str, name: str, cells: Iterable[str]) -> str:
        rest = "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)
        return f'<tr><{tag} class="name">{escape(name)}</{tag}>{rest}</tr>'

    rows = [row("th", "", (METRICS[name].title for name in results.metrics))]
    for outcome in results.outcomes.values():
        scores = (METRICS[name].show(outcome.scores[name]) for name in results.metrics)
        rows.append(row("td", outcome.title, scores))
    return f"<table>{''.join(rows)}</table>"
