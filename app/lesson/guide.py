"""Which step the user is at."""

from PySide6.QtCore import QObject, Signal

from satsuma.app.window.document import Document
from satsuma.core.graph import steps
from satsuma.core.graph.workflow import Step


class Guide(QObject):
    changed = Signal()
    """The step, its text, or whether its answer shows."""
    arrived = Signal()
    """At a step, whose panels should now show."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._place, self._steps = document, 0, document.workflow.steps
        self.shows_answer = False
        document.changed.connect(self._follow_document)

    @property
    def count(self) -> int:
        return len(self._document.workflow.steps)

    @property
    def place(self) -> int:
        return min(self._place, self.count - 1)

    @property
    def step(self) -> Step | None:
        return self._document.workflow.steps[self.place] if self.count else None

    def start_at(self, place: int) -> None:
        """For a file that was just opened, whose settings stay as they were saved."""
        self._place, self.shows_answer = place, False
        self.changed.emit()

    def go_to(self, place: int) -> None:
        if 0 <= place < self.count:
            self._document.go_to_step(place)
            self.start_at(place)
            self.arrived.emit()

    def forward(self) -> None:
        """A question gives its answer first, so that one key does for a whole lesson."""
        if self.step and self.step.answer and not self.shows_answer:
            self.toggle_answer()
        else:
            self.go_to(self.place + 1)

    def back(self) -> None:
        self.go_to(self.place - 1)

    def toggle_answer(self) -> None:
        self.shows_answer = not self.shows_answer
        if self.step and self.step.answer:
            self._document.show_badges(self.step.badges or self.shows_answer)
        self.changed.emit()

    def record(self, step: Step, instead: bool) -> None:
        """After this step, or instead of it."""
        place, widgets = self.place + (not instead), self._document.widgets
        label = "Change step" if instead else "Record step"
        if self._document.edit(
            label, lambda flow: steps.record(flow, step, place, widgets, instead)
        ):
            self.start_at(place)

    def remove(self) -> None:
        self._document.edit("Delete step", lambda workflow: steps.remove(workflow, self.place))

    def _follow_document(self) -> None:
        if self._steps is not self._document.workflow.steps:
            self._steps = self._document.workflow.steps
            self.changed.emit()
