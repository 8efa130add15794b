"""Showing users' text as text. Left alone, Qt takes whatever looks like HTML for HTML."""

import html
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QToolButton, QWidget

from satsuma.widgets.kit.theme import font, icon, px, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LONGEST_TIP_LINE = 400
_LEAST_WORTH_READING = 110
_LONGEST_LINE = 2_000


def label(text: str = "", role: str = "", wrap: bool = False, face: QFont | None = None) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    made.setFont(face or font())
    return made


def tool_button(name: str, icon_name: str, on_click: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setIcon(icon(icon_name))
    button.setIconSize(QSize(px(18), px(18)))
    button.setAccessibleName(name)
    button.setToolTip(tooltip(name))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: on_click())
    return button


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if old := item.widget():
            old.hide()
            old.deleteLater()


def tooltip(*lines: str, heading: str = "") -> str:
    def escaped(line: str) -> str:
        shortened = line if len(line) <= _LONGEST_TIP_LINE else line[:_LONGEST_TIP_LINE] + "…"
        return html.escape(shortened).replace("\n", "<br>")

    parts = [f"<b>{escaped(heading)}</b>"] * bool(heading) + [escaped(x) for x in lines if x]
    wrapping = "normal" if any(len(line) > 60 for line in (heading, *lines)) else "pre"
    return f"<p style='white-space:{wrapping}'>{'<br>'.join(parts)}</p>" if parts else ""


def menu_text(text: str) -> str:
    """For buttons and menus, where & marks a shortcut."""
    return text.replace("&", "&&")


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    colour: QColor | str,
    align: Qt.AlignmentFlag = LEFT,
    elide_end: bool = False,
) -> None:
    """One line, shortened in the middle to fit the box: long names often differ at the end."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    mode = Qt.TextElideMode.ElideRight if elide_end else Qt.TextElideMode.ElideMiddle
    line, metrics, room = (
        text[:_LONGEST_LINE].replace("\n", " "),
        QFontMetricsF(face),
        box.width() + 0.5,
    )
    while " · " in line and metrics.horizontalAdvance(line) > room:  # half a number would mislead
        line = line.rpartition(" · ")[0] + " …"
    fitted = metrics.elidedText(line, mode, room)
    painter.drawText(box, align.value | Qt.TextFlag.TextDontClip.value, fitted)


class ShortLabel(QLabel):
    """One line that takes what width there is."""

    def __init__(self, face: QFont, colour: str = "") -> None:
        super().__init__()
        self._colour = colour or theme().muted
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(face)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() < min(text_width(self.text(), self.font()), px(_LEAST_WORTH_READING)):
            return
        with QPainter(self) as painter:
            draw_text(
                painter,
                QRectF(self.rect()),
                self.text(),
                self.font(),
                self._colour,
                self.alignment(),
                elide_end=True,
            )


def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text[:_LONGEST_LINE])
