"""Pictures and cells for other programs."""

import csv
import io
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from satsuma.app.drawing import Drawing, of_widget
from satsuma.widgets.kit.dialogs import save_as, warn
from satsuma.widgets.kit.grid import Grid

MOST_COPIED_CELLS = 100_000


def copy_picture(drawing: Drawing) -> None:
    QApplication.clipboard().setImage(drawing.image())


def save_picture(owner: QWidget, drawing: Drawing, proposal: Path) -> None:
    save_as(owner, "Save as .png, .svg or .pdf", proposal, "Pictures", drawing.save, ".svg", ".pdf")


def offer_for(panel: QWidget, stage: QWidget | None, proposal: Path, at: QPoint) -> None:
    """The menu of a right click in a panel."""
    menu, drawing = QMenu(panel), of_widget(stage if stage and stage.isVisible() else panel)
    menu.addAction("Copy Picture", lambda: copy_picture(drawing))
    menu.addAction("Save Picture…", lambda: save_picture(panel, drawing, proposal))
    grids = [grid for grid in (stage or panel).findChildren(Grid) if grid.isVisible()]
    grids.sort(key=lambda grid: not grid.rect().contains(grid.mapFromGlobal(at)))
    if grids:
        menu.addAction("Copy Table", lambda: copy_table(grids[0]))
    menu.exec(at)
    menu.deleteLater()


def copy_table(grid: Grid) -> None:
    """The cells as they are shown."""
    from satsuma.core.data.spelling.strings import strings  # Arrow is slow to import
    from satsuma.core.data.spelling.words import guarded

    headings, rows = grid.headings, grid.model().rowCount()
    if rows * len(headings) > MOST_COPIED_CELLS:
        warn(grid, f"Up to {MOST_COPIED_CELLS:,} cells can be copied. For more, use Save Data.")
        return
    cells = [heading.text.replace("\n", " ") for heading in headings]
    cells += [grid.cell(row, at).text for row in range(rows) for at in range(len(headings))]
    cells = [cell.strip().replace("−", "-") for cell in cells]
    safe = guarded(strings(cells)).to_pylist()
    cells = [cell if _is_number(cell) else other for cell, other in zip(cells, safe, strict=True)]
    lines = io.StringIO()
    csv.writer(lines, "excel-tab").writerows(
        cells[start : start + len(headings)] for start in range(0, len(cells), len(headings) or 1)
    )
    QApplication.clipboard().setText(lines.getvalue())


def _is_number(cell: str) -> bool:
    return cell.removeprefix("-").replace(",", "").replace(".", "", 1).isdecimal()
