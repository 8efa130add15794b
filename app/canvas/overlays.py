"""What floats over the canvas: a hint and the quick menu."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGraphicsView, QLabel, QWidget

from satsuma.app.placing import kept_inside
from satsuma.app.window.widget_list import ROW, WidgetList
from satsuma.core.graph.widget import Widget
from satsuma.widgets.kit.plain import restyle
from satsuma.widgets.kit.theme import font

_REFUSAL_MS = 5_000


class Hint(QLabel):
    """A few words beside the pointer."""

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self._timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._timer.timeout.connect(self.hide)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFont(font(14))
        self.setMargin(6)
        self.hide()

    @property
    def lingers(self) -> bool:
        return self._timer.isActive() and self.isVisible()

    def say(self, words: str, near: QPointF, refusal: bool = False, linger: bool = False) -> None:
        """`near` is in the scene."""
        restyle(self, "role", "refusal" if refusal else "hint")
        self.setText(words)
        self.setWordWrap(len(words) > 40)
        self.adjustSize()
        wanted = QRect(self._view.mapFromScene(near) + QPoint(14, 20), self.size())
        self.move(kept_inside(wanted, self._view.rect().adjusted(4, 4, -4, -4)))
        self.show()
        self._timer.stop()
        if linger:
            self._timer.start()


class QuickMenu(WidgetList):
    def __init__(
        self, owner: QWidget, widgets: list[Widget], at: QPoint, on_chosen: Callable[[Widget], None]
    ) -> None:
        super().__init__(widgets, by_category=False)
        self.setParent(owner, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._by_id, self._on_chosen = {widget.id: widget for widget in widgets}, on_chosen
        self.chosen.connect(self._finish)
        self.resize(230, 58 + ROW * min(max(len(widgets), 2), 13))
        screen = QGuiApplication.screenAt(at) or owner.screen()
        self.move(kept_inside(QRect(at, self.size()), screen.availableGeometry()))
        self.show()
        self.search.setFocus()

    def _finish(self, widget_id: str) -> None:
        self.close()
        self._on_chosen(self._by_id[widget_id])
