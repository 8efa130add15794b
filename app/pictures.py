"""Saving the canvas and the panels as pictures."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QMarginsF, QPoint, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QWidget

from satsuma.app.application import make_application
from satsuma.app.canvas.scene import CanvasScene
from satsuma.app.headless import States, wait_with_progress
from satsuma.app.window.document import Document
from satsuma.app.window.node_panel import NodePanel
from satsuma.core import SatsumaError, text
from satsuma.core.graph.workflow import Workflow
from satsuma.widgets import all_widgets
from satsuma.widgets.kit.theme import theme

_SHARPNESS = 2
_LONGEST_SIDE = 8_000
_MARGIN = 24


def render_workflow(
    workflow: Workflow, folder: Path, theme_name: str, suffix: str, allowed: list[str]
) -> States:
    # The offscreen platform warns of each thing that it has no screen for.
    QLoggingCategory.setFilterRules("default.warning=false")
    make_application(theme_name, platform="offscreen")
    folder.mkdir(parents=True, exist_ok=True)
    document = Document(all_widgets(), allowed)
    try:
        document.load(workflow)
        wait_with_progress(document.runner)
        document.publish_states()
        save_canvas(CanvasScene(document), folder / f"canvas.{suffix}")
        for node in workflow.nodes:
            name = text.unused_name(node, {"canvas"}, "{}.{}")
            save_panel(NodePanel(document, node), folder / f"{name}.{suffix}")
        return document.states
    finally:
        document.close()


def save_canvas(scene: CanvasScene, path: Path) -> None:
    area = scene.itemsBoundingRect() + QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    size = (
        area.size() * min(1, _LONGEST_SIDE / _SHARPNESS / max(area.width(), area.height()))
    ).toSize()

    def paint(painter: QPainter) -> None:
        page = QRectF(0, 0, size.width(), size.height())
        painter.fillRect(page, QColor(theme().canvas))
        scene.render(painter, page, area)

    _save(path, size.expandedTo(QSize(1, 1)), paint)


def save_panel(panel: NodePanel, path: Path) -> None:
    panel.resize(panel.window_size())
    panel.setFocus()  # or its first control would be drawn with a focus ring
    panel.show()
    for _ in range(3):  # layouts, and then axes, settle in turn
        QApplication.processEvents()
        panel.grab()
    while panel.is_drawing:
        QApplication.processEvents()
    _save(path, panel.size(), lambda painter: QWidget.render(panel, painter, QPoint()))
    panel.close()


def _save(path: Path, size: QSize, paint: Callable[[QPainter], None]) -> None:
    path.touch()  # Qt would not say why it cannot write there
    device: QPaintDevice
    if path.suffix == ".svg":
        device = QSvgGenerator()
        device.setFileName(str(path))
        device.setResolution(96)
        device.setSize(size)
        device.setViewBox(QRectF(0, 0, size.width(), size.height()))
    elif path.suffix == ".pdf":
        device = QPdfWriter(str(path))
        device.setResolution(96)
        device.setPageSize(
            QPageSize(
                QSizeF(size) * 0.75, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch
            )
        )
        device.setPageMargins(QMarginsF())
    else:
        device = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
        device.setDevicePixelRatio(_SHARPNESS)
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    if isinstance(device, QImage) and not device.save(str(path)):
        raise SatsumaError(f"Cannot write {path}.")
