"""What a click does to a selection, the same in every view."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import Qt

T = TypeVar("T")


def extends(keys: Qt.KeyboardModifier) -> bool:
    return bool(keys & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier))


def repick(selection: Sequence[T], hit: Sequence[T], extend: bool) -> list[T]:
    """What was hit replaces the selection or, with Ctrl or Shift, is toggled in it."""
    if not extend:
        return list(hit)
    if all(item in selection for item in hit):
        return [item for item in selection if item not in hit]
    return [*selection, *(item for item in hit if item not in selection)]
