"""The canvas and the panels as pictures, alone or in a report."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QEventLoop,
    QLoggingCategory,
    QMarginsF,
    QSize,
    QSizeF,
    Qt,
)
from PySide6.QtGui import (
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QApplication

from satsuma.app.application import make_application
from satsuma.app.canvas.scene import CanvasScene
from satsuma.app.drawing import bytes_in, of_canvas, of_widget, open_buffer
from satsuma.app.headless import wait_with_progress
from satsuma.app.report import WIDTH, report
from satsuma.app.window.document import Document
from satsuma.app.window.node_panel import NodePanel
from satsuma.core import text
from satsuma.core.files import save_bytes
from satsuma.core.graph.workflow import Workflow
from satsuma.widgets import all_widgets

_IN_A_REPORT = QSize(WIDTH + 28, 560)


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
        if document.state_of(node).result.view is not None:
            with _laid_out(NodePanel(document, node), _IN_A_REPORT) as holder:
                if holder.panel and holder.panel.stage and holder.panel.is_pictured:
                    panels[node] = of_widget(holder.panel.stage).picture()
    canvas = of_canvas(scene := CanvasScene(document)).picture()
    scene.deleteLater()
    return report(name, document.workflow, document.states, document.widgets, canvas, panels)


def save_page(page: str, path: Path, as_pdf: bool = False) -> None:
    save_bytes(path, _printed(page) if as_pdf or path.suffix.lower() == ".pdf" else page.encode())


def _printed(page: str) -> bytes:
    writer, printed = QPdfWriter(buffer := open_buffer()), QTextDocument()
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(13, 15, 13, 15), QPageLayout.Unit.Millimeter)
    printed.documentLayout().setPaintDevice(writer)
    printed.setPageSize(QSizeF(writer.width(), writer.height()))
    printed.setDefaultStyleSheet(".pictured { page-break-before: always }")  # or it is torn apart
    printed.setHtml(page)
    printed.print_(writer)
    return bytes_in(buffer)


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
