from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QSlider, QWidget

from satsuma.core import Table
from satsuma.core.data.painting import CLASSES, Painting
from satsuma.widgets.data.paint_data.easel import Easel
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label, tooltip
from satsuma.widgets.kit.theme import icon

_IMPLEMENTS = (
    ("brush", "spray", "Hold and drag to spray points."),
    ("point", "circle-medium", "Click to put down one point."),
    ("eraser", "eraser", "Drag over points to remove them."),
)


class PaintPanel(Panel[Painting, Table]):
    has_sidebar = False

    def build(self) -> None:
        self.easel = Easel()
        self.easel.painted.connect(lambda points, stroke: self.edit(stroke, points=points))
        self._implements = self.add_tools(_IMPLEMENTS, partial(setattr, self.easel, "implement"))
        self.clear = self.add_button(
            "Clear",
            "delete-outline",
            "Removes every point.",
            lambda: self.edit(points=[]),
            compact=True,
        )
        strip, self._classes = QWidget(), QButtonGroup(self)
        row = QHBoxLayout(strip)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for code, name in enumerate(CLASSES.values):
            button = QPushButton(icon("circle", class_colour(CLASSES, code).name()), "")
            button.setCheckable(True)
            button.setChecked(code == 0)
            button.setObjectName("tool")
            button.setAccessibleName(f"Class {name}")
            button.setToolTip(tooltip(f"Class {name}"))
            self._classes.addButton(button, code)
            row.addWidget(button)
        self._classes.idClicked.connect(self._choose_class)
        size = QSlider(Qt.Orientation.Horizontal)
        size.setRange(2, 25)
        size.setValue(round(self.easel.radius * 100))
        size.setAccessibleName("Brush size")
        size.valueChanged.connect(lambda percent: setattr(self.easel, "radius", percent / 100))
        row.addSpacing(8)
        row.addWidget(label("Size ", "muted"))
        row.addWidget(size, 1)
        self.set_stage((strip, 0), (self.easel, 1))

    def _choose_class(self, code: int) -> None:
        self.easel.label = CLASSES.values[code]
        if self.easel.implement == "eraser":
            self._implements[0].click()

    def settings_changed(self) -> None:
        by_class = self.settings.predict == "classes"
        self.easel.show_points(self.settings.points, by_class)
        self.clear.setEnabled(bool(self.settings.points))
        for button in self._classes.buttons():
            button.setVisible(by_class)


PANEL = PaintPanel
