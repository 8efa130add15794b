"""Keeping exceptions out of Qt, in every Python class that overrides one of its methods.

On Python 3.11, PySide crashes on one that C code raised and no handler has seen yet, such as an
IndexError. On any version it may raise it again from whichever call into Qt came first.
"""

import functools
import sys
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

from shiboken6 import Shiboken

_ANSWERS: dict[str, object] = {
    **dict.fromkeys(("event", "eventFilter", "viewportEvent", "focusNextPrevChild"), False),
    **dict.fromkeys(("paint", "drawBackground", "drawForeground", "data", "headerData")),
}
_WITH_NO_SAFE_ANSWER = {"sizeHint", "minimumSizeHint", "boundingRect", "shape", "itemChange"}


def guard_overrides() -> None:
    """Call it after an import that may have brought new classes."""
    _guard_all(len(sys.modules))


@functools.cache
def _guard_all(modules_loaded: int) -> None:
    for kind in set(_subclasses(Shiboken.Object)):
        if not _is_qts(kind):
            qts = [base for base in kind.__mro__ if _is_qts(base)]
            for owner in (base for base in kind.__mro__ if not _is_qts(base)):
                for name, method in list(vars(owner).items()):
                    if _needs_a_guard(name, method) and any(name in vars(base) for base in qts):
                        setattr(owner, name, _guarded(name, method))


def _subclasses(kind: type) -> Iterator[type]:
    children: list[type] = type.__subclasses__(kind)
    for child in children:
        yield child
        yield from _subclasses(child)


def _is_qts(kind: type) -> bool:
    return kind.__module__.startswith(("PySide6", "Shiboken"))


def _needs_a_guard(name: str, method: object) -> bool:
    is_called_by_qt = name.endswith("Event") or name in _ANSWERS or name in _WITH_NO_SAFE_ANSWER
    return is_called_by_qt and isinstance(method, FunctionType) and "is_guarded" not in vars(method)


def _guarded(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def guarded(self: object, *values: Any, **named: Any) -> Any:
        try:
            return method(self, *values, **named)
        except Exception as error:
            if name in _WITH_NO_SAFE_ANSWER:
                raise  # having been caught once, it no longer crashes
            sys.excepthook(type(error), error, error.__traceback__)
            return _ANSWERS.get(name)

    vars(guarded)["is_guarded"] = True
    return guarded
