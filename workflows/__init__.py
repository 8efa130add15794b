"""The lessons: one .workflow file each."""

import functools
import json
from pathlib import Path

_FOLDER = Path(__file__).parent
LESSONS = {
    name: _FOLDER / f"{name}.workflow"
    for name in ("first-tree", "how-to-cheat", "cross-validation")
}


def locate(name: str) -> Path:
    """The file of that name or, where there is none, the lesson."""
    return Path(name) if Path(name).is_file() else LESSONS.get(name, Path(name))


@functools.cache
def about_lesson(name: str) -> tuple[str, str]:
    """Its title and description."""
    lesson = json.loads(LESSONS[name].read_bytes())
    return lesson["title"], lesson["description"]
