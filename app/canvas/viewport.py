"""An endless dotted surface that zooms and pans."""

import math

from PySide6.QtCore import QMarginsF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QCursor, QPainter, QPen, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView

from satsuma.core.graph.workflow import FARTHEST
from satsuma.widgets.kit.theme import px, theme

_SMALLEST, _LARGEST, _LARGEST_FIT = 0.03, 3.0, 1.25
_READABLE = 0.7
_MARGIN = 8
_DOT_GAP = 30


class Viewport(QGraphicsView):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._stays_fitted = False
        """From a fit until the user does anything, it is fitted again whenever it is resized."""
        reach = FARTHEST * 1.1
        self.setSceneRect(-reach, -reach, 2 * reach, 2 * reach)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setMinimumWidth(240)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    @property
    def visible_area(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        pixel = (QRectF(self.viewport().rect()).center() if around is None else around).toPoint()
        spot, zoom = self.mapToScene(pixel), max(_SMALLEST, min(self.zoom * factor, _LARGEST))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.pan_by(QPointF(pixel - self.mapFromScene(spot)))

    def pan_by(self, pixels: QPointF) -> None:
        self._stays_fitted = False
        for bar, by in (
            (self.horizontalScrollBar(), pixels.x()),
            (self.verticalScrollBar(), pixels.y()),
        ):
            bar.setValue(bar.value() - round(by))

    def pointer(self) -> QPointF | None:
        """Where the mouse is, if it is over this surface."""
        pixel = self.viewport().mapFromGlobal(QCursor.pos())
        return self.mapToScene(pixel) if self.viewport().rect().contains(pixel) else None

    def fit(self) -> None:
        area, zoom = self._everything()
        self.zoom_by(
            (min(zoom, _LARGEST_FIT * px(100) / 100) if self.scene().items() else 1) / self.zoom
        )
        self.centerOn(area.center())
        self._stays_fitted = True

    def bring_into_view(self, item: QGraphicsItem) -> None:
        """Step back to show it with all the rest while that stays readable, or else pan to it."""
        area, zoom = self._everything()
        if not self.visible_area.contains(item.sceneBoundingRect()) and zoom >= _READABLE:
            self.zoom_by(min(zoom / self.zoom, 1))
            self.ensureVisible(area, 0, 0)
        self.ensureVisible(item.sceneBoundingRect(), 0, 0)
        self._stays_fitted = False

    def _everything(self) -> tuple[QRectF, float]:
        """The area of all the items, and the zoom at which it just fits."""
        area = QRectF()
        for item in self.scene().items():
            area |= item.mapRectToScene(item.shape().boundingRect())
        area += QMarginsF(14, 14, 14, 14)
        room = self.viewport().size() - QSize(_MARGIN, _MARGIN)
        return area, min(room.width() / area.width(), room.height() / area.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._stays_fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A mouse wheel zooms. Two fingers on a touchpad pan, unless Ctrl is held."""
        is_touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase or event.angleDelta().x()
        if is_touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(
                QPointF(
                    event.pixelDelta()
                    if not event.pixelDelta().isNull()
                    else event.angleDelta() / 2
                )
            )
        else:
            self.zoom_by(1.0012 ** event.angleDelta().y(), event.position())

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(theme().canvas))
        if self.zoom < 0.6:
            return
        pen = QPen(QColor(theme().strong_line), 1.6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        pen.setCosmetic(True)
        painter.setPen(pen)
        xs, ys = (
            range(math.floor(low / _DOT_GAP), math.ceil(high / _DOT_GAP) + 1)
            for low, high in ((rect.left(), rect.right()), (rect.top(), rect.bottom()))
        )
        painter.drawPoints([QPointF(x * _DOT_GAP, y * _DOT_GAP) for x in xs for y in ys])
