"""The lessons: one .workflow file each, and a thumbnail for each theme."""

import functools
import json
from pathlib import Path
from typing import Any

THUMBNAIL = 264, 132
_FOLDER = Path(__file__).parent
_NAMES = """
    first-tree what-a-split-is-worth growing-and-pruning how-to-cheat cross-validation too-deep
    more-data twenty-questions lines-and-margins choosing-k polynomial accuracy-paradox student-id
    features-before-the-split shifted-test-data all-classifiers paint-your-own tidy-a-table
    no-labels a-model-to-keep
"""
LESSONS = {name: _FOLDER / f"{name}.workflow" for name in _NAMES.split()}


def locate(name: str) -> Path:
    """The file of that name or, where there is none, the lesson."""
    return Path(name) if Path(name).is_file() else LESSONS.get(name, Path(name))


def thumbnail(name: str, theme: str) -> Path:
    return _FOLDER / "thumbnails" / f"{name}.{theme}.png"


@functools.cache
def _content(name: str) -> dict[str, Any]:
    return dict(json.loads(LESSONS[name].read_bytes()))


def about_lesson(name: str) -> tuple[str, str]:
    """Its title and description."""
    return _content(name)["title"], _content(name)["description"]


def lessons_with(widget: str) -> list[str]:
    return [n for n in LESSONS if any(node["widget"] == widget for node in _content(n)["nodes"])]
