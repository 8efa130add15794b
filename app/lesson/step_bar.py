"""A step's words, with the buttons that lead on."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout

from satsuma.app.lesson.guide import Guide
from satsuma.widgets.kit.plain import label, tool_button
from satsuma.widgets.kit.theme import font


class StepBar(QFrame):
    def __init__(
        self, guide: Guide, pixels: int, last: tuple[str, str, Callable[[], object]]
    ) -> None:
        """`last` is the name, icon and action of the button at the end."""
        super().__init__()
        self.setObjectName("step")
        self._guide = guide
        self.words, self.answer = (
            label(wrap=True, face=font(pixels)),
            label("", "answer", True, font(pixels)),
        )
        self._reveal, self._number = QPushButton("Show the answer"), label(role="muted")
        self._reveal.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._reveal.clicked.connect(guide.toggle_answer)
        self._back = tool_button("Step back", "chevron-left", guide.back)
        self._next = tool_button("Next step", "chevron-right", guide.forward)
        words, row = QVBoxLayout(), QHBoxLayout(self)
        words.setSpacing(3)
        words.addWidget(self.words)
        words.addWidget(self.answer)
        words.addWidget(self._reveal, 0, Qt.AlignmentFlag.AlignLeft)
        row.setContentsMargins(14, 8, 6, 8)
        row.setSpacing(0)
        row.addLayout(words, 1)
        row.addSpacing(10)
        for part in (self._back, self._number, self._next, tool_button(*last)):
            row.addWidget(part, 0, Qt.AlignmentFlag.AlignTop)
        self._number.setFixedHeight(self._back.sizeHint().height())
        guide.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        guide, step = self._guide, self._guide.step
        self.setHidden(step is None)
        if step:
            has_more = bool(step.answer) and not guide.shows_answer
            self.words.setText(step.text)
            self.answer.setText(step.answer)
            self.answer.setVisible(bool(step.answer) and guide.shows_answer)
            self._reveal.setVisible(has_more)
            self._number.setText(f"{guide.place + 1} / {guide.count}")
            self._back.setEnabled(guide.place > 0)
            self._next.setEnabled(guide.place + 1 < guide.count or has_more)
