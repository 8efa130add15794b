"""Something on screen as a picture: PNG, SVG or PDF."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsScene, QWidget

from satsuma.app.report import Picture
from satsuma.core.files import save_bytes
from satsuma.widgets.kit.theme import theme

_SHARPNESS = 2
_LONGEST_SIDE = 8_000
_MARGIN = 24


class Drawing(NamedTuple):
    size: QSize
    paint: Callable[[QPainter], None]

    def image(self) -> QImage:
        image = QImage(self.size * _SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_SHARPNESS)
        self._paint_on(image)
        return image

    def picture(self) -> Picture:
        self.image().save(buffer := QBuffer(), "PNG")  # type: ignore[call-overload]
        return Picture(bytes_in(buffer), self.size.width())

    def save(self, path: Path) -> None:
        if path.suffix.lower() in (".svg", ".pdf"):
            self._paint_on(_vector_device(buffer := open_buffer(), path.suffix.lower(), self.size))
            save_bytes(path, bytes_in(buffer))
        else:
            save_bytes(path, self.picture().png)

    def _paint_on(self, device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter)


def of_canvas(scene: QGraphicsScene) -> Drawing:
    area = scene.itemsBoundingRect() + QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    size = (
        area.size() * min(1, _LONGEST_SIDE / _SHARPNESS / max(area.width(), area.height()))
    ).toSize()

    def paint(painter: QPainter) -> None:
        page = QRectF(0, 0, size.width(), size.height())
        painter.fillRect(page, QColor(theme().canvas))
        scene.render(painter, page, area)

    return Drawing(size.expandedTo(QSize(1, 1)), paint)


def of_widget(widget: QWidget) -> Drawing:
    def paint(painter: QPainter) -> None:
        painter.fillRect(widget.rect(), QColor(theme().surface))
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)

    return Drawing(widget.size(), paint)


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def bytes_in(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())


def _vector_device(buffer: QBuffer, suffix: str, size: QSize) -> QPaintDevice:
    if suffix == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setResolution(96)
        drawing.setSize(size)
        drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
        return drawing
    writer, exactly = QPdfWriter(buffer), QPageSize.SizeMatchPolicy.ExactMatch
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QSizeF(size) * 0.75, QPageSize.Unit.Point, "", exactly))
    writer.setPageMargins(QMarginsF())
    return writer
