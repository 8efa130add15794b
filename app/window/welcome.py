"""The first screen: the gallery of lessons, and the ways to one's own work."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout

from satsuma.app.desktop import ICON
from satsuma.app.window.files import Files
from satsuma.app.window.preferences import Preferences
from satsuma.widgets.kit.plain import clear_layout, label, menu_text, tooltip
from satsuma.widgets.kit.scrolling import scrolled
from satsuma.widgets.kit.theme import font, icon, theme_name
from satsuma.workflows import LESSONS, THUMBNAIL, about_lesson, thumbnail

_MOST_RECENT = 4
_GAP, _PAD, _SIDE = 14, 12, 28
_CARD = THUMBNAIL[0] + 2 * _PAD, THUMBNAIL[1] + 102


class Welcome(QFrame):
    def __init__(self, files: Files, preferences: Preferences) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._files, self._preferences = files, preferences
        self._cards = [self._lesson_card(number, name) for number, name in enumerate(LESSONS, 1)]
        self._recent, self._grid, self._columns = QHBoxLayout(), QGridLayout(), 0
        self._grid.setSpacing(_GAP)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        area, inside = scrolled()
        area.setObjectName("welcome")
        inside.addLayout(self._grid)
        inside.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(_SIDE, 16, _SIDE, 0)
        column.addLayout(self._heading())
        column.addLayout(self._recent)
        column.addWidget(area, 1)

    def _heading(self) -> QHBoxLayout:
        row, picture = QHBoxLayout(), QLabel()
        picture.setPixmap(QIcon(str(ICON)).pixmap(44, 44))
        row.setSpacing(12)
        row.addWidget(picture)
        row.addWidget(label("Satsuma", face=font(32, bold=True)))
        motto = "Learn machine learning by wiring widgets, and watch what happens."
        row.addWidget(label(motto, "muted", wrap=True, face=font(15)), 1)
        for words, name, action in (
            ("New workflow", "plus", self._files.new),
            ("Open…", "folder-open-outline", self._files.choose_and_open),
        ):
            button = QPushButton(icon(name), words)
            button.setAccessibleName(words)
            button.setMinimumSize(140, 38)
            button.clicked.connect(action)
            row.addWidget(button)
        return row

    def _lesson_card(self, number: int, name: str) -> QPushButton:
        title, description = about_lesson(name)
        card, picture = QPushButton(), QLabel()
        card.setObjectName("lesson")
        card.setAccessibleName(title)
        card.setFixedSize(*_CARD)
        card.setCursor(Qt.CursorShape.PointingHandCursor)
        card.clicked.connect(partial(self._open, LESSONS[name]))
        picture.setPixmap(QPixmap(thumbnail(name, theme_name())))
        picture.setScaledContents(True)
        picture.setFixedSize(*THUMBNAIL)
        column = QVBoxLayout(card)
        column.setContentsMargins(_PAD, _PAD, _PAD, 4)
        column.setSpacing(4)
        column.addWidget(picture)
        column.addWidget(label(f"{number}. {title}", face=font(15, bold=True)))
        column.addWidget(label(description, "muted", wrap=True))
        column.addStretch()
        return card

    def _open(self, path: Path, checked: bool = False) -> None:
        self._files.open(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max((self.width() - 2 * _SIDE) // (_CARD[0] + _GAP), 1)
        if columns != self._columns:
            self._columns = columns
            for place, card in enumerate(self._cards):
                self._grid.addWidget(card, *divmod(place, columns))

    def showEvent(self, event: QShowEvent) -> None:
        clear_layout(self._recent)
        for path in self._preferences.recent[:_MOST_RECENT]:
            button = QPushButton(icon("history"), menu_text(path.name[:40]), flat=True)
            button.setToolTip(tooltip(str(path)))
            button.clicked.connect(partial(self._open, path))
            self._recent.addWidget(button)
        self._recent.addStretch()
