"""The canvas as the user handles it: which press, key or drop starts what."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsView, QToolTip, QWidget

from satsuma.app.canvas import gestures, keyboard
from satsuma.app.canvas.commands import Commands
from satsuma.app.canvas.context_menu import context_menu
from satsuma.app.canvas.link_item import LinkItem
from satsuma.app.canvas.node_item import CARD, NodeItem
from satsuma.app.canvas.note_items import TextItem
from satsuma.app.canvas.overlays import Hint, QuickMenu
from satsuma.app.canvas.ports import NodePort
from satsuma.app.canvas.scene import CanvasScene
from satsuma.app.canvas.viewport import Viewport
from satsuma.app.canvas.writing import write_in
from satsuma.app.opening import ORANGE_SUFFIX
from satsuma.app.window.document import Document
from satsuma.app.window.widget_list import WIDGET_MIME
from satsuma.core.data.readers.source import is_address
from satsuma.core.graph import edits, layout
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.file import SUFFIX
from satsuma.core.graph.widget import Widget
from satsuma.widgets.kit.picking import extends
from satsuma.widgets.kit.plain import CENTRE, draw_text
from satsuma.widgets.kit.theme import font, theme

_ARROWS = {
    Qt.Key.Key_Left: (-10, 0),
    Qt.Key.Key_Right: (10, 0),
    Qt.Key.Key_Up: (0, -10),
    Qt.Key.Key_Down: (0, 10),
}
_EMPTY = ("Drag in a widget or a data file,", "or double-click here and type a widget’s name.")


class CanvasView(Viewport):
    node_chosen = Signal(str)
    node_opened = Signal(str)
    tool_changed = Signal()
    workflow_dropped = Signal(object)

    def __init__(self, document: Document) -> None:
        scene = CanvasScene(document)
        super().__init__(scene)
        self.document, self.canvas_scene = document, scene
        self.commands = Commands(scene, self.reveal)
        self.hint = Hint(self)
        self.draws_arrow = False
        self._armed: tuple[QPoint, Callable[[], gestures.Gesture]] | None = None
        self._gesture: gestures.Gesture | None = None
        self._hovered: NodeItem | None = None
        self.setDragMode(QGraphicsView.DragMode.RubberBandDrag)
        self.setMouseTracking(True)
        self.setAcceptDrops(True)
        self.setAccessibleName("Canvas")
        scene.selectionChanged.connect(self._describe_selection)
        document.refused.connect(self._show_refusal)
        document.changed.connect(self._abandon_gesture)

    # Commands that need to know where things are on screen.

    def add_widget(self, widget_id: str) -> None:
        self.commands.add_node(
            self.document.widgets[widget_id], self.commands.free_place(self.visible_area)
        )

    def add_data(self, places: Sequence[str], at: QPointF | None = None) -> None:
        """A File node for each, one below another."""
        for row, place in enumerate(places):
            centre = (
                at + QPointF(0, row * layout.ROW)
                if at
                else self.commands.free_place(self.visible_area)
            )
            self.commands.add_data(place, centre)

    def take_places(self, data: QMimeData, at: QPointF | None = None) -> bool:
        """Open the files and addresses that were dropped or pasted, and say if there were any."""
        places = [url.toLocalFile() or url.toString() for url in data.urls()]
        workflows = [
            place
            for place in places
            if place.lower().endswith((SUFFIX, ORANGE_SUFFIX)) and not is_address(place)
        ]
        if workflows:
            self.workflow_dropped.emit(Path(workflows[0]))
        else:
            self.add_data(places, at)
        return bool(places)

    def paste(self) -> None:
        if not self.take_places(QApplication.clipboard().mimeData() or QMimeData()):
            self.commands.paste(self.commands.free_place(self.visible_area))

    def offer_widgets(self, at: QPointF | None = None, link_to: NodePort | None = None) -> None:
        """Open the quick menu; for a dragged link, with only the widgets that it fits."""
        widgets = [w for w in self.document.widgets.values() if link_to is None or link_to.suits(w)]
        if at is None:
            at = self.pointer()
            if at is None or self.canvas_scene.node_at(at):
                at = self.commands.free_place(self.visible_area)
        centre = at + QPointF(
            CARD.width() / 2 * (0 if link_to is None else 1 if link_to.is_output else -1), 0
        )

        def add(widget: Widget) -> None:
            splice = None if link_to else self.commands.splice_for_new(widget, centre)
            self.commands.add_node(widget, centre, link_to, splice)

        QuickMenu(self, widgets, self.viewport().mapToGlobal(self.mapFromScene(at)), add)

    def toggle_arrow_tool(self) -> None:
        self.draws_arrow = not self.draws_arrow
        self.viewport().setCursor(
            Qt.CursorShape.CrossCursor if self.draws_arrow else Qt.CursorShape.ArrowCursor
        )
        self.setFocus()
        self.tool_changed.emit()

    def open_selected(self) -> None:
        for node in self.canvas_scene.selection().nodes:
            self.node_opened.emit(node)

    def arrange(self) -> None:
        self.document.edit(
            "Lay out", lambda workflow: edits.place(workflow, layout.arrange(workflow))
        )
        self.fit()

    def restyle(self) -> None:
        self.resetCachedContent()
        self.canvas_scene.mirror()

    def reveal(self, parts: Parts, pushed_aside: Sequence[str] = ()) -> None:
        self.canvas_scene.select(parts)
        self.setFocus()
        for place in parts.notes:
            self.bring_into_view(self.canvas_scene.notes[place])
        for node in pushed_aside:
            self.bring_into_view(self.canvas_scene.nodes[node])
        for node in list(parts.nodes)[-1:]:
            self.bring_into_view(self.canvas_scene.nodes[node])
            self.node_chosen.emit(node)

    def _show_refusal(self, reason: str) -> None:
        self.hint.say(
            reason, self.pointer() or self.visible_area.center(), refusal=True, linger=True
        )

    # The mouse and the keys.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel, scene = event.position().toPoint(), self.canvas_scene
        at, self._stays_fitted = self.mapToScene(pixel), False
        item = scene.item_at(at)
        self.hint.hide()
        if isinstance(item, TextItem) and item.is_editing:
            super().mousePressEvent(event)
            return
        if editor := scene.focusItem():
            editor.clearFocus()
        self._abandon_gesture()
        if isinstance(item, NodeItem) and item.has_flag_at(at):
            scene.blame(item.node)
            sentences = "\n".join(message.text for message in item.flags_raised)
            self.hint.say(sentences, item.pos() + CARD.bottomLeft(), refusal=True, linger=True)
            return
        scene.blame(None)
        is_left = event.button() == Qt.MouseButton.LeftButton
        if event.button() == Qt.MouseButton.MiddleButton or (
            is_left and event.modifiers() & Qt.KeyboardModifier.AltModifier
        ):
            self._armed = pixel, partial(gestures.Pan, self, at)
        elif is_left and (start := gestures.on_handle(self, at)):
            self._armed = pixel, start
        elif (item := scene.item_at(at)) is not None:
            self._select(item, toggle=extends(event.modifiers()))
            if is_left and item.isSelected():
                self._armed = pixel, gestures.on_item(self, at, item)
        elif is_left:
            super().mousePressEvent(event)

    def _select(self, item: QGraphicsItem, toggle: bool) -> None:
        if not toggle and not item.isSelected():
            self.canvas_scene.select(Parts())
        item.setSelected(not (toggle and item.isSelected()))
        if isinstance(item, NodeItem) and item.isSelected():
            self.node_chosen.emit(item.node)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position().toPoint()
        if (
            self._armed
            and (pixel - self._armed[0]).manhattanLength() >= QApplication.startDragDistance() / 2
        ):
            self._gesture, self._armed = self._armed[1](), None
        if self._gesture:
            self._gesture.move(self.mapToScene(pixel))
        elif not self._armed:
            super().mouseMoveEvent(event)
            self._hover(
                None if event.buttons() else self.canvas_scene.port_at(self.mapToScene(pixel))
            )

    def _hover(self, port: NodePort | None) -> None:
        """Name the port under the pointer at once, without a tooltip's delay."""
        if self._hovered:
            self._hovered.hovered = None
            self._hovered.update()
        self._hovered = self.canvas_scene.nodes[port.node] if port else None
        if port and self._hovered:
            self._hovered.hovered = port.port
            self._hovered.update()
        if self.hint.lingers:
            return
        if port and self._hovered:
            self.hint.say(
                NodeItem.port_name(port.port), self._hovered.anchor(port.port, port.is_output)
            )
        else:
            self.hint.hide()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture, was_click, at = (
            self._gesture,
            self._armed is not None,
            self.mapToScene(event.position().toPoint()),
        )
        self._abandon_gesture()
        if gesture:
            gesture.drop(at)
        elif (
            was_click and not extends(event.modifiers()) and (item := self.canvas_scene.item_at(at))
        ):
            self.canvas_scene.select(Parts())  # a press kept the others, in case of a drag
            item.setSelected(True)
        else:
            super().mouseReleaseEvent(event)

    def _abandon_gesture(self) -> None:
        gesture, self._gesture, self._armed = self._gesture, None, None
        if gesture:
            gesture.clear()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        at = self.mapToScene(event.position().toPoint())
        item = self.canvas_scene.item_at(at)
        if event.button() != Qt.MouseButton.LeftButton or self.canvas_scene.port_at(at):
            self.mousePressEvent(event)
        elif isinstance(item, NodeItem):
            self.node_opened.emit(item.node)
        elif isinstance(item, TextItem) and item.is_editing:
            super().mouseDoubleClickEvent(event)
        elif isinstance(item, TextItem):
            write_in(self, item, "Change note")
        elif item is None or isinstance(item, LinkItem):
            self.offer_widgets(at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.canvas_scene.focusItem():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            if not self._gesture:
                self.canvas_scene.select(Parts())
            self._abandon_gesture()
            if self.draws_arrow:
                self.toggle_arrow_tool()
        elif step := _ARROWS.get(Qt.Key(event.key())):
            if any(self.canvas_scene.selection()):
                self.commands.nudge(*step)
            else:
                self.pan_by(QPointF(*step) * -4)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes through the nodes before it leaves the canvas."""
        stays = self.hasFocus() and not self.canvas_scene.focusItem()
        return (stays and keyboard.choose_next(self, forward)) or QWidget.focusNextPrevChild(
            self, forward
        )

    def _describe_selection(self) -> None:
        """For a screen reader, which cannot see the cards."""
        items = [self.canvas_scene.nodes[node] for node in self.canvas_scene.selection().nodes]
        self.setAccessibleDescription(". ".join(f"{one.title}: {one.caption}" for one in items[:5]))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.canvas_scene.focusItem():
            super().contextMenuEvent(event)
        else:
            by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
            under = self.canvas_scene.item_at(self.mapToScene(event.pos()))
            item = next(iter(self.canvas_scene.selectedItems()), None) if by_key else under
            context_menu(self, item).popup(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            node = (
                None if self._hovered else self.canvas_scene.node_at(self.mapToScene(event.pos()))
            )
            QToolTip.showText(event.globalPos(), node.tip() if node else "", self)
            return True
        return super().viewportEvent(event)

    # Widgets dragged in from the toolbox, and files from elsewhere.

    def _dragged_widget(self, event: QDropEvent) -> Widget | None:
        return self.document.widgets.get(
            bytes(event.mimeData().data(WIDGET_MIME).data()).decode(errors="replace")
        )

    def dragEnterEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self._dragged_widget(event) is not None or event.mimeData().hasUrls())

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        if widget := self._dragged_widget(event):
            at = self.mapToScene(event.position().toPoint())
            self.canvas_scene.target_link(self.commands.splice_for_new(widget, at))
            event.acceptProposedAction()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.canvas_scene.target_link(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.canvas_scene.target_link(None)
        at = self.mapToScene(event.position().toPoint())
        if widget := self._dragged_widget(event):
            self.commands.add_node(widget, at, splice=self.commands.splice_for_new(widget, at))
        else:
            self.take_places(event.mimeData(), at)
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the source delete its file
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if not (self.canvas_scene.nodes or self.canvas_scene.notes):
                for place, line in enumerate(_EMPTY):
                    row = QRectF(0, self.height() / 2 - 30 + 26 * place, self.width(), 26)
                    draw_text(painter, row, line, font(17), theme().muted, CENTRE)
            if self.document.paused:
                banner = QRectF(0, 0, self.width(), 28)
                painter.fillRect(banner, theme().warning_wash)
                words = "Paused: nothing is computed until you press Pause again."
                draw_text(painter, banner, words, font(), theme().ink, CENTRE)
