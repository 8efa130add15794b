from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from satsuma.core import text
from satsuma.core.data.plane import Region
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.palette import class_colour, tint
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.plot import Tool
from satsuma.widgets.kit.scatter.marks import legend_keys
from satsuma.widgets.kit.scatter.plot import ScatterPlot
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.visualize.scatter_plot.node import ScatterSettings, ScatterView

_KEYS = "Shift adds to the selection, and Ctrl+Shift takes from it."
_TOOLS: tuple[tuple[Tool, str, str], ...] = (
    ("rectangle", "select-drag", f"Drag to select. {_KEYS}"),
    ("lasso", "lasso", f"Draw around points to select them. {_KEYS}"),
    ("pan", "hand-back-right-outline", "Drag to move the plot. The wheel zooms with any tool."),
)
_HEADINGS = (
    Heading("Across", align=LEFT),
    Heading("Up", align=LEFT),
    Heading("Separation", "How well a point's nearest neighbours tell its colour.", LEFT),
)


class ScatterPanel(Panel[ScatterSettings, ScatterView]):
    def build(self) -> None:
        self.legend, self.plot, self.pairs = Legend(), ScatterPlot(), Grid(fit_height=4)
        self.plot.region_drawn.connect(self._select)
        self.pairs.chosen.connect(lambda row, column, extend: self._show_pair(row))
        self.add_tools(_TOOLS, partial(setattr, self.plot, "tool"))
        self.add_button(
            "Fit", "fit-to-screen-outline", "Shows all the points.", self.plot.fit, compact=True
        )
        self.suggest = self.add_button(
            "Best pairs",
            "star-four-points-outline",
            "Lists the pairs of features that separate the colours best.",
            lambda: self.edit(suggest=not self.settings.suggest),
        )
        self.suggest.setCheckable(True)
        self.set_stage((self.pairs, 0), (self.legend, 0), (self.plot, 1))

    @property
    def is_drawing(self) -> bool:
        return self.plot.is_drawing

    def _select(self, corners: list[tuple[float, float]], keys: Qt.KeyboardModifier) -> None:
        if self.view is None or not corners:
            self.edit(selection=[])
            return
        both = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
        remove = keys & both == both or bool(keys & Qt.KeyboardModifier.AltModifier)
        points = self.view.scatter.points
        region = Region(x=points.x_axis, y=points.y_axis, points=tuple(corners), remove=remove)
        self.edit(selection=[*(self.settings.selection if remove or extends(keys) else ()), region])

    def _show_pair(self, row: int) -> None:
        if self.view:
            self.edit(x=self.view.pairs[row].x, y=self.view.pairs[row].y)

    def settings_changed(self) -> None:
        self.suggest.setChecked(self.settings.suggest)

    def draw(self, view: ScatterView) -> None:
        self.plot.show_points(view.scatter)
        self.form.set_applies("true_rule", view.scatter.points.table.rule is not None)
        self.legend.show_keys(legend_keys(view.scatter))
        axes = {view.scatter.points.x_axis.column, view.scatter.points.y_axis.column}

        def cell(row: int, column: int) -> Cell:
            pair = view.pairs[row]
            fill = QColor(theme().wash) if {pair.x, pair.y} == axes else None
            if column < 2:
                return Cell((pair.x, pair.y)[column], LEFT, fill=fill)
            bar = pair.score, tint(class_colour(None, 0), 0.35)
            return Cell(text.score(pair.score, 2), LEFT, fill=fill, bar=bar)

        self.pairs.setVisible(bool(view.pairs))
        self.pairs.show_cells(len(view.pairs), _HEADINGS, cell)


PANEL = ScatterPanel
