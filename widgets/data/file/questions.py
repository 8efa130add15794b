"""The reader's questions, each with a button for every answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from satsuma.core.data.readers.options import Question
from satsuma.widgets.kit.plain import clear_layout, label, menu_text
from satsuma.widgets.kit.scrolling import scrolled

_MOST = 60


class Questions(QWidget):
    answered = Signal(str, str)
    """The question's key, and the answer."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Sequence[Question] = ()
        self.area, self._column = scrolled()
        outer = QVBoxLayout(self)
        outer.setContentsMargins(0, 0, 0, 0)
        outer.addWidget(self.area)

    def show_questions(self, questions: Sequence[Question]) -> None:
        if questions == self._shown:
            return
        self._shown = questions
        clear_layout(self._column)
        in_order = (
            sorted(questions, key=lambda one: not one.is_open)
            if len(questions) > _MOST
            else questions
        )
        for question in in_order[:_MOST]:
            self._column.addWidget(self._card(question))
        self._column.addStretch()

    def _card(self, question: Question) -> QFrame:
        card = QFrame()
        card.setProperty("card", "open" if question.is_open else "plain")
        column, buttons = QVBoxLayout(card), QHBoxLayout()
        column.addWidget(label(question.text, wrap=True))
        for answer, words in question.answers.items():
            button = QPushButton(menu_text(words))
            button.setCheckable(True)
            button.setChecked(answer == question.current)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._answer, button, question.key, answer))
            buttons.addWidget(button)
        if question.answers:
            buttons.addStretch()
            column.addLayout(buttons)
        return card

    def _answer(self, button: QPushButton, key: str, answer: str, checked: bool = True) -> None:
        button.setChecked(True)
        self.answered.emit(key, answer)
