"""The area that shows a tree, and what the mouse and keys do in it."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.tree_cards import Cards
from satsuma.widgets.visualize.tree_viewer.drawing import handle_of, paint_tree
from satsuma.widgets.visualize.tree_viewer.frame import Frame
from satsuma.widgets.visualize.tree_viewer.node import TreeView

_DRAG_PIXELS = 5


class TreeArea(QWidget):
    picked = Signal(object, bool)
    """The nodes that were hit (one or none), and whether they extend the selection."""
    fold_toggled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.frame: Frame | None = None
        self.cards: Cards | None = None
        self._selected: frozenset[int] = frozenset()
        self._lit: list[int] = []
        self._hovered: int | None = None
        self._press: tuple[QPointF, tuple[float, float]] | None = None
        self._is_panning = False
        self.setMouseTracking(True)
        self.setMinimumSize(200, 160)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Tree")

    def show_tree(self, view: TreeView) -> None:
        """A new tree opens fitted. Folding the same tree keeps the zoom."""
        if self.frame is None or self.cards is None or self.cards.model is not view.model:
            self.cards, self.frame = Cards(view.model), Frame(view.layout, self.size())
        elif self.frame.layout is not view.layout:
            self.frame = self._refolded(self.frame, Frame(view.layout, self.size()))
        self._selected, self._lit, self._hovered = view.selected, view.lit, None
        self.update()

    def _refolded(self, old: Frame, new: Frame) -> Frame:
        """Keep the size of the cards, and the place of the surviving node nearest the middle."""
        if old.zoom == 1:
            return new
        kept = np.flatnonzero(np.isin(old.layout.nodes, new.layout.nodes))
        distances = np.hypot(old.x[kept] - self.width() / 2, old.top[kept] - self.height() / 2)
        before = int(kept[distances.argmin()])
        if self._hovered is not None and self._hovered in kept:
            before = self._hovered
        after = int(np.flatnonzero(new.layout.nodes == old.layout.nodes[before])[0])
        spot = float(new.layout.x[after]), float(new.layout.depth[after])
        zoom = old.zoom * new.closest_zoom / old.closest_zoom
        return new.holding(spot, QPointF(old.x[before], old.top[before]), zoom)

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        if self.frame:
            pixel = QRectF(self.rect()).center() if around is None else around
            node = self.frame.nearest_node(pixel)
            if factor > 1 and QRectF(self.rect()).contains(node):
                pixel = node  # most of a large tree is empty space, and nobody means that
            self.frame = self.frame.holding(self.frame.spot(pixel), pixel, self.frame.zoom * factor)
            self.update()

    def fit(self) -> None:
        self.zoom_by(0)

    def tip_at(self, pixel: QPointF) -> str:
        if self.frame and self.cards and (place := self.frame.place_at(pixel)) is not None:
            return self.cards.tip(int(self.frame.layout.nodes[place]))
        return ""

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.tip_at(QPointF(event.pos())), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.frame and self.cards:
            with QPainter(self) as painter:
                paint_tree(
                    painter, self.frame, self.cards, self._selected, self._lit, self._hovered
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.frame:
            self.frame = Frame(self.frame.layout, self.size(), self.frame.zoom, self.frame.focus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.003 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.frame:
            self._press = event.position(), self.frame.spot(event.position())
            self._is_panning = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.frame is None:
            return
        if self._press:
            self._is_panning |= (event.position() - self._press[0]).manhattanLength() > _DRAG_PIXELS
            if self._is_panning:
                self.frame = self.frame.holding(self._press[1], event.position(), self.frame.zoom)
                self.update()
        elif (hovered := self.frame.place_at(event.position())) != self._hovered:
            self._hovered = hovered
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click, self._press = self._press is not None and not self._is_panning, None
        if (
            not (was_click and self.frame and self.cards)
            or event.button() != Qt.MouseButton.LeftButton
        ):
            return
        place = self.frame.place_at(event.position())
        if place is None:
            self.picked.emit([], extends(event.modifiers()))
            return
        node = int(self.frame.layout.nodes[place])
        has_handle = (
            self.frame.is_card(np.array([place]))[0] and not self.cards.model.tree.is_leaf[node]
        )
        if has_handle and handle_of(self.frame, place).contains(event.position()):
            self.fold_toggled.emit(node)
        else:
            self.picked.emit([node], extends(event.modifiers()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Zoom in until the cards there can be read."""
        if self.frame:
            self.zoom_by(max(self.frame.closest_zoom / 2.5 / self.frame.zoom, 1), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows walk the selection through the tree, and Space folds."""
        if self.cards is None:
            return
        tree, key = self.cards.model.tree, Qt.Key(event.key())
        node = min(self._selected, default=0)
        parent = int(tree.nodes["parent"][node])
        siblings = tree.children(parent) if node else [0]
        moves = {
            Qt.Key.Key_Up: [parent],
            Qt.Key.Key_Down: (tree.children(node) or [node])[:1] if self._selected else [0],
            Qt.Key.Key_Left: [siblings[siblings.index(node) - 1]],
            Qt.Key.Key_Right: [siblings[(siblings.index(node) + 1) % len(siblings)]],
            Qt.Key.Key_Escape: [],
        }
        if key in moves:
            self.picked.emit(moves[key], False)
        elif key == Qt.Key.Key_Space and not tree.is_leaf[node]:
            self.fold_toggled.emit(node)
        else:
            super().keyPressEvent(event)
