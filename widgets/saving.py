"""What the widgets that write a file share."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class ToSave(NamedTuple, Generic[T]):
    value: T
    suffix: str
    write: Callable[[T, Path], None]
