"""The window's commands that write a report or a script."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from satsuma.app import pictures
from satsuma.app.headless import States
from satsuma.app.python_export import save_script_of
from satsuma.app.window.document import Document
from satsuma.widgets.kit.dialogs import save_as, warn


def save_report(owner: QWidget, document: Document, name: str) -> None:
    def write(path: Path) -> None:
        pictures.save_page(pictures.report_page(document, name), path)

    if _has_every_result(owner, document.runner.states(), "A report"):
        proposal = document.folder / f"{name}.html"
        save_as(owner, "Save a report as .html or .pdf", proposal, "Reports", write, ".pdf")


def save_script(owner: QWidget, document: Document, name: str) -> None:
    workflow, states = document.workflow, document.runner.states()

    def write(path: Path) -> None:
        save_script_of(workflow, states, document.widgets, path)

    if _has_every_result(owner, states, "A script"):
        save_as(owner, "Export to Python", document.folder / f"{name}.py", "Python scripts", write)


def _has_every_result(owner: QWidget, states: States, noun: str) -> bool:
    if is_stale := any(one.status.is_stale for one in states.values()):
        warn(owner, f"{noun} needs every result. Let the nodes finish first.")
    return not is_stale
