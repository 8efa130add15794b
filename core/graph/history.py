"""Undo and redo, as a list of the workflows that there have been."""

from typing import NamedTuple

from satsuma.core.graph.workflow import Workflow


class _Step(NamedTuple):
    workflow: Workflow
    label: str = ""
    gesture: object = None


class History:
    def __init__(self, workflow: Workflow) -> None:
        self._done = [_Step(workflow)]
        self._undone: list[_Step] = []

    @property
    def current(self) -> Workflow:
        return self._done[-1].workflow

    @property
    def undo_label(self) -> str | None:
        return self._done[-1].label if len(self._done) > 1 else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1].label if self._undone else None

    def commit(self, workflow: Workflow, label: str, gesture: object = None) -> None:
        """Edits in a row that share a gesture, such as one drag of a slider, are one step."""
        if workflow == self.current:
            return
        if gesture is not None and self._done[-1].gesture is gesture:
            self._done.pop()
        if workflow != self.current:
            self._done.append(_Step(workflow, label, gesture))
        self._undone.clear()

    def undo(self) -> None:
        if len(self._done) > 1:
            self._undone.append(self._done.pop()._replace(gesture=None))

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._undone.pop())
