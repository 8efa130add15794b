"""The full screen of a presentation: a step's words over its panels, or over the canvas."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout

from satsuma.app.canvas.view import CanvasView
from satsuma.app.lesson.guide import Guide
from satsuma.app.lesson.step_bar import StepBar
from satsuma.app.window.document import Document
from satsuma.app.window.node_panel import NodePanel
from satsuma.core.graph.steps import varied
from satsuma.widgets.kit.plain import ShortLabel, tool_button
from satsuma.widgets.kit.theme import font, px, theme

_MOST_ACROSS, _MOST_PANELS = 3, 6
_FORM_WIDTH = 325


class Stage(QFrame):
    def __init__(
        self,
        document: Document,
        guide: Guide,
        canvas: CanvasView,
        usual: Sequence[str],
        leave: Callable[[], None],
    ) -> None:
        """It borrows the canvas. `usual` are the panels to show if there are no steps."""
        super().__init__()
        self.setObjectName("welcome")
        self._document, self._guide, self._canvas, self._usual = document, guide, canvas, usual
        self.tiles: dict[str, NodePanel] = {}
        self.bar = StepBar(guide, 18, ("Leave the presentation (Esc)", "fullscreen-exit", leave))
        self._stressed, self._grid = ShortLabel(font(14), theme().ink), QGridLayout()
        self._stressed.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.setContentsMargins(8, 0, 8, 0)
        self._grid.setSpacing(8)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 8)
        column.addWidget(self.bar)
        column.addLayout(self._grid, 1)
        column.addWidget(canvas, 1)
        column.addWidget(self._stressed)
        for keys, action in (
            ("Right; PgDown", guide.forward),
            ("Left; PgUp", guide.back),
            ("Esc", leave),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(QKeySequence.listFromString(keys))
            shortcut.activated.connect(action)
        guide.arrived.connect(self._lay_out)
        document.changed.connect(self._drop_gone)
        document.states_changed.connect(self._show_stressed)
        self._lay_out()

    def _lay_out(self) -> None:
        step, nodes = self._guide.step, self._document.workflow.nodes
        wanted = [n for n in dict.fromkeys(step.panels if step else self._usual) if n in nodes][
            :_MOST_PANELS
        ]
        for node in self.tiles.keys() - set(wanted):
            self.tiles[node].hide()
            self.tiles.pop(node).deleteLater()
        self.tiles = {node: self.tiles.get(node) or self._tile(node) for node in wanted}
        across = len(wanted) if len(wanted) <= _MOST_ACROSS else (len(wanted) + 1) // 2
        for place in range(_MOST_ACROSS):
            self._grid.setColumnStretch(place, 0)
        for place, tile in enumerate(self.tiles.values()):
            self._grid.addWidget(tile, *divmod(place, across))
            is_form = not (tile.panel and tile.panel.has_view) and 1 < len(wanted) <= _MOST_ACROSS
            tile.setMaximumWidth(px(_FORM_WIDTH) if is_form else 2**20)
            tile.setMinimumWidth(px(_FORM_WIDTH) if is_form else 1)
            self._grid.setColumnStretch(place % across, int(not is_form))
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.setStretchFactor(self._grid, int(bool(wanted)))
        self._canvas.setVisible(not wanted)
        self._canvas.fit()
        self._show_stressed()
        self.setFocus()

    def _tile(self, node: str) -> NodePanel:
        """Beside a view, only the controls that the lesson moves show at first."""
        moved = varied(self._document.workflow.steps, node)

        def fold() -> None:
            if tile.panel:
                tile.panel.fold_controls(None if corner.isChecked() else moved)

        corner = tool_button("All the controls", "tune-variant", fold)
        corner.setCheckable(True)
        tile = NodePanel(self._document, node, corner)
        corner.setVisible(bool(tile.panel and tile.panel.has_view and tile.panel.form.controls))
        if not corner.isHidden():
            fold()
        return tile

    def _drop_gone(self) -> None:
        if self.tiles.keys() - self._document.workflow.nodes.keys():
            self._lay_out()

    def _show_stressed(self) -> None:
        """The cards that the step stresses, while the canvas is out of sight."""
        step, document = self._guide.step, self._document
        nodes = [
            n for n in (step.stress if step and self.tiles else ()) if n in document.workflow.nodes
        ]
        cards = [
            f"{document.title_of(n)}: {document.state_of(n).result.caption}"
            for n in nodes
            if n not in self.tiles
        ]
        self._stressed.setText("      ".join(cards))
        self._stressed.setVisible(bool(cards))
