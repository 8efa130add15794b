import math

from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from satsuma.core import text
from satsuma.core.evaluate.scores import METRICS, main_metric
from satsuma.core.explain.boundary import Boundary
from satsuma.core.learn.library.neighbours import KNNModel
from satsuma.widgets.kit.legend import Key, Legend, class_keys, line_key, ring_key
from satsuma.widgets.kit.palette import category_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import ShortLabel, label, tooltip
from satsuma.widgets.kit.theme import font, theme
from satsuma.widgets.scoring import both_scores
from satsuma.widgets.visualize.decision_boundary.node import Boundaries, BoundarySettings
from satsuma.widgets.visualize.decision_boundary.plot import SYMBOLS, BoundaryPlot

_MOST_EQUATIONS = 3
_ROOM_FOR_AXES = 250


class _Tile(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.scores = (
            ShortLabel(font(bold=True), theme().ink),
            ShortLabel(font(), theme().ink),
        )
        self.plot, self.equations = BoundaryPlot(), label(wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (self.title, self.scores, self.plot, self.equations):
            column.addWidget(part, int(part is self.plot))


class BoundaryPanel(Panel[BoundarySettings, Boundaries]):
    has_sidebar = False

    def build(self) -> None:
        self.legend, self._holder = Legend(), QWidget()
        self._grid, self._columns = QGridLayout(self._holder), 0
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.tiles: list[_Tile] = []
        self.note = label(role="muted", wrap=True)
        self.set_stage((self.legend, 0), (self._holder, 1), (self.note, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.redraw()

    def _lay_tiles(self, count: int) -> float:
        """Returns the shorter side of a tile."""

        def side(columns: int) -> float:
            return min(self.width() / columns, (self.height() - 120) / math.ceil(count / columns))

        columns = max(range(1, count + 1), key=side)
        if (count, columns) != (len(self.tiles), self._columns):
            for tile in self.tiles[count:]:
                tile.hide()
                tile.deleteLater()
            self.tiles = self.tiles[:count] + [_Tile() for _ in range(count - len(self.tiles))]
            for place, tile in enumerate(self.tiles):
                self._grid.addWidget(tile, *divmod(place, columns))
            for place in range(max(self._grid.columnCount(), self._grid.rowCount())):
                self._grid.setColumnStretch(place, int(place < columns))
                self._grid.setRowStretch(place, int(place * columns < count))
            self._columns = columns
        return side(columns)

    def draw(self, view: Boundaries) -> None:
        plane, side = view.plane, self._lay_tiles(len(view.drawn))
        metric, count = (
            METRICS[main_metric(plane.data.require_target())],
            sum(map(len, view.points)),
        )
        size = round(min(max(side / 2.2 / max(count, 1) ** 0.5, 4), 11))
        for tile, (title, one) in zip(self.tiles, view.drawn.items(), strict=True):
            tile.title.setText(title)
            for heading in (tile.title, tile.scores):  # for one learner, the caption says it all
                heading.setVisible(len(view.drawn) > 1)
            tile.scores.setText(both_scores(one.train_score, one.test_score, metric))
            tile.scores.setToolTip(tooltip(metric.explanation, heading=metric.title))
            tile.plot.show_boundary(view, one, size, side >= _ROOM_FOR_AXES)
            lines = _written(one, view)
            tile.equations.setText("\n".join(lines[:_MOST_EQUATIONS]))
            tile.equations.setVisible(bool(lines) and side >= _ROOM_FOR_AXES)
            tile.title.setToolTip(tooltip(*lines, heading=title))
        self.legend.show_keys(_keys(view))
        features = text.listed([text.quoted(feature.name) for feature in plane.data.features])
        has_knn = any(isinstance(one.model, KNNModel) for one in view.drawn.values())
        self.note.setText(
            f"Refitted here on {features} alone." + " Point at kNN to see who votes." * has_knn
        )
        self.form.set_applies("hold_out", not view.has_test_data)
        self.form.set_applies("true_rule", plane.data.rule is not None)


def _written(one: Boundary, view: Boundaries) -> list[str]:
    x, y = view.plane.x, view.plane.y
    if one.curve:
        return [f"{y} = {equation.written(x)}" for equation in one.equations]
    return [
        (f"{' | '.join(equation.classes)}: " if len(one.equations) > 1 else "")
        + f"{equation.written('x', 'y')} = 0"
        + (f", margin {text.number(equation.margin)}" if one.support else "")
        for equation in one.equations
    ]


def _keys(view: Boundaries) -> list[Key]:
    target, grey = view.points[1].require_target(), QColor(theme().muted)
    keys = class_keys(target, target.values)[1:]
    if len(view.points[1]):
        colour = grey if target.values else QColor(theme().accent)
        keys += [Key("train", grey), Key("test", colour, Symbols[SYMBOLS[1]])]
    keys.append(
        ring_key("wrong", theme().error) if target.values else line_key("residual", theme().error)
    )
    if any(one.support for one in view.drawn.values()):
        keys.append(Key("□ support vector"))
    return keys + [line_key("true rule", category_colour("model"))] * bool(len(view.truth))


PANEL = BoundaryPanel
