"""The first screen: the lessons, and the ways to one's own work."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from satsuma.app.window.files import Files
from satsuma.app.window.preferences import Preferences
from satsuma.widgets.kit.plain import clear_layout, label, menu_text, tooltip
from satsuma.widgets.kit.theme import font, icon, theme
from satsuma.workflows import LESSONS, about_lesson

_ICONS = {"first-tree": "file-tree-outline", "how-to-cheat": "shuffle-variant"}
_MOST_RECENT = 4


def _picture(name: str, size: int) -> QLabel:
    picture = QLabel()
    picture.setPixmap(icon(name, theme().accent).pixmap(size, size))
    return picture


class Welcome(QFrame):
    def __init__(self, files: Files, preferences: Preferences) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._files, self._preferences = files, preferences
        heading = QHBoxLayout()
        heading.setSpacing(12)
        heading.addWidget(_picture("fruit-citrus", 52))
        heading.addWidget(label("Satsuma", face=font(38, bold=True)), 1)
        lessons = QHBoxLayout()
        lessons.setSpacing(14)
        for number, name in enumerate(LESSONS, start=1):
            lessons.addWidget(self._lesson_card(number, name))
        starts = QHBoxLayout()
        starts.setSpacing(14)
        for words, picture, action in (
            ("New workflow", "plus", files.new),
            ("Open…", "folder-open-outline", files.choose_and_open),
        ):
            button = QPushButton(icon(picture), words)
            button.setAccessibleName(words)
            button.setMinimumSize(150, 38)
            button.clicked.connect(action)
            starts.addWidget(button)
        starts.addStretch()
        self._recent = QVBoxLayout()
        self._recent.setSpacing(0)

        column = QVBoxLayout()
        column.setSpacing(16)
        column.addStretch(2)
        column.addLayout(heading)
        column.addWidget(
            label(
                "Learn machine learning by wiring widgets, and watch what happens.",
                "muted",
                face=font(17),
            )
        )
        for part in (lessons, starts, self._recent):
            column.addLayout(part)
        column.addStretch(3)
        row = QHBoxLayout(self)
        row.addStretch()
        row.addLayout(column)
        row.addStretch()

    def _lesson_card(self, number: int, name: str) -> QWidget:
        title, description = about_lesson(name)
        card = QPushButton()
        card.setObjectName("lesson")
        card.setAccessibleName(title)
        card.setFixedSize(QSize(260, 168))
        card.setCursor(Qt.CursorShape.PointingHandCursor)
        card.clicked.connect(partial(self._open, LESSONS[name]))
        top = QHBoxLayout()
        top.addWidget(_picture(_ICONS.get(name, "clipboard-check-outline"), 30), 1)
        top.addWidget(label(f"LESSON {number}", "muted", face=font(11, bold=True)))
        column = QVBoxLayout(card)
        column.setContentsMargins(18, 16, 18, 14)
        column.addLayout(top)
        column.addWidget(label(title, face=font(18, bold=True)))
        column.addWidget(label(description, "muted", wrap=True, face=font(14)))
        column.addStretch()
        return card

    def _open(self, path: Path, checked: bool = False) -> None:
        self._files.open(path)

    def showEvent(self, event: QShowEvent) -> None:
        clear_layout(self._recent)
        for path in self._preferences.recent[:_MOST_RECENT]:
            button = QPushButton(icon("history"), menu_text(path.name), flat=True)
            button.setToolTip(tooltip(str(path)))
            button.clicked.connect(partial(self._open, path))
            self._recent.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)
