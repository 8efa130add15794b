"""A column of things that scrolls up and down."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget


def scrolled() -> tuple[QScrollArea, QVBoxLayout]:
    area, inside = QScrollArea(widgetResizable=True), QWidget()
    area.setObjectName("surface")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    column = QVBoxLayout(inside)
    column.setContentsMargins(0, 4, 2, 0)
    area.setWidget(inside)
    inside.setAutoFillBackground(False)
    return area, column
