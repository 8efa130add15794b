"""The canvas and the panels as pictures, alone or in a report."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import (
    QBuffer,
    QEventLoop,
    QLoggingCategory,
    QMarginsF,
    QPoint,
    QRectF,
    QSize,
    QSizeF,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QImage,
    QPageLayout,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QRegion,
    QTextDocument,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QWidget

from satsuma.app.application import make_application
from satsuma.app.canvas.scene import CanvasScene
from satsuma.app.headless import wait_with_progress
from satsuma.app.report import WIDTH, Picture, report
from satsuma.app.window.document import Document
from satsuma.app.window.node_panel import NodePanel
from satsuma.core import text
from satsuma.core.graph.workflow import Workflow
from satsuma.widgets import all_widgets
from satsuma.widgets.kit.theme import theme

_SHARPNESS = 2
_LONGEST_SIDE = 8_000
_MARGIN = 24
_IN_A_REPORT = QSize(WIDTH + 28, 560)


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
        return Picture(bytes(buffer.data().data()), self.size.width())

    def save(self, path: Path) -> None:
        if path.suffix.lower() in (".svg", ".pdf"):
            path.touch()  # Qt would not say why it cannot write there
            self._paint_on(_vector_file(path, self.size))
        else:
            path.write_bytes(self.picture().png)

    def _paint_on(self, device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter)


@contextmanager
def run_offscreen(workflow: Workflow, theme_name: str, allowed: list[str]) -> Iterator[Document]:
    # The offscreen platform warns of each thing that it has no screen for.
    QLoggingCategory.setFilterRules("default.warning=false")
    make_application(theme_name, platform="offscreen")
    with closing(Document(all_widgets(), allowed)) as document:
        document.load(workflow)
        wait_with_progress(document.runner)
        document.publish_states()
        yield document


def save_pictures(document: Document, folder: Path, suffix: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    of_canvas(CanvasScene(document)).save(folder / f"canvas.{suffix}")
    for node in document.workflow.nodes:
        with _laid_out(NodePanel(document, node)) as panel:
            of_widget(panel).save(
                folder / f"{text.unused_name(node, {'canvas'}, '{}.{}')}.{suffix}"
            )


def report_page(document: Document, name: str) -> str:
    document.publish_states()
    panels = {}
    for node in document.workflow.nodes:
        widget, result = document.widget_of(node), document.state_of(node).result
        # A File's panel shows the author's folders, and that of Datasets mostly its menu.
        if widget and not widget.reads and widget.id != "datasets" and result.view is not None:
            with _laid_out(NodePanel(document, node), _IN_A_REPORT) as holder:
                if holder.panel and holder.panel.stage:
                    panels[node] = of_widget(holder.panel.stage).picture()
    canvas = of_canvas(scene := CanvasScene(document)).picture()
    scene.deleteLater()
    return report(name, document.workflow, document.states, document.widgets, canvas, panels)


def save_page(page: str, path: Path, as_pdf: bool = False) -> None:
    if as_pdf or path.suffix.lower() == ".pdf":
        _print(page, path)
    else:
        path.write_text(page, "utf-8")


def _print(page: str, path: Path) -> None:
    path.touch()
    writer, printed = QPdfWriter(str(path)), QTextDocument()
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(13, 15, 13, 15), QPageLayout.Unit.Millimeter)
    printed.documentLayout().setPaintDevice(writer)
    printed.setPageSize(QSizeF(writer.width(), writer.height()))
    printed.setDefaultStyleSheet(".pictured { page-break-before: always }")  # or it is torn apart
    printed.setHtml(page)
    printed.print_(writer)


def of_canvas(scene: CanvasScene) -> Drawing:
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


@contextmanager
def _laid_out(panel: NodePanel, size: QSize | None = None) -> Iterator[NodePanel]:
    without_input = QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents
    if size and panel.panel:
        panel.panel.fold_controls(())
    panel.resize(size or panel.window_size())
    panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    panel.setFocus()  # or its first control would be drawn with a focus ring
    panel.show()
    for _ in range(3):  # layouts, and then axes, settle in turn
        QApplication.processEvents(without_input)
        panel.grab()
    while panel.is_drawing:
        QApplication.processEvents(without_input)
    yield panel
    panel.close()
    panel.deleteLater()


def _vector_file(path: Path, size: QSize) -> QPaintDevice:
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setFileName(str(path))
        drawing.setResolution(96)
        drawing.setSize(size)
        drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
        return drawing
    writer, exactly = QPdfWriter(str(path)), QPageSize.SizeMatchPolicy.ExactMatch
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QSizeF(size) * 0.75, QPageSize.Unit.Point, "", exactly))
    writer.setPageMargins(QMarginsF())
    return writer
