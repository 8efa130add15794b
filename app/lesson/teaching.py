"""What the Lesson menu does in the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect

from satsuma.app.lesson.guide import Guide
from satsuma.app.lesson.recording import ask_for_words
from satsuma.app.lesson.stage import Stage
from satsuma.core.graph.file import View
from satsuma.core.graph.workflow import Step
from satsuma.widgets.kit.theme import set_type_scale

if TYPE_CHECKING:
    from satsuma.app.window.main_window import MainWindow

_HEIGHT_AT_USUAL_TYPE = 620
_SMALLEST_TYPE, _LARGEST_TYPE = 1.16, 2.4


class Teaching(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self.guide = window, Guide(window.document)
        self.stage: Stage | None = None
        self._before = View(), window.windowState()
        self.guide.changed.connect(self._stress)
        self.guide.arrived.connect(self._dock)

    def record(self, instead: bool = False) -> None:
        view, old = self._window.view(), self.guide.step if instead else None
        words = old or Step()
        now = {"stress": view.selected, "panels": view.panels, "badges": view.badges}
        if step := ask_for_words(self._window, words.model_copy(update=now)):
            self.guide.record(step, instead=old is not None)

    def toggle_presenting(self) -> None:
        (self.leave if self.stage else self._present)()

    def _present(self) -> None:
        window = self._window
        self._before = view, _ = window.view(), window.windowState()
        window.panels.close_all()
        room: QRect = window.screen().geometry()
        fitting = min(room.height(), room.width() * 9 / 16) / _HEIGHT_AT_USUAL_TYPE
        set_type_scale(min(max(fitting, _SMALLEST_TYPE), _LARGEST_TYPE))
        self.stage = Stage(window.document, self.guide, window.canvas, view.panels, self.leave)
        window.show_stage(self.stage)
        window.showFullScreen()
        self.stage.setFocus()

    def leave(self) -> None:
        if self.stage:
            stage, self.stage = self.stage, None
            set_type_scale(1)
            self._window.show_stage(None)
            stage.deleteLater()
            self._window.setWindowState(self._before[1])
            self._window.panels.restore(self._before[0])

    def _stress(self) -> None:
        self._window.canvas.canvas_scene.stress(self.guide.step.stress if self.guide.step else ())

    def _dock(self) -> None:
        step = self.guide.step
        if step and step.panels and not self.stage:
            self._window.panels.show_node(step.panels[-1])
