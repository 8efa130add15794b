"""Asking for a step's words."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from satsuma.core import text
from satsuma.core.graph.workflow import LONGEST_STEP, Step
from satsuma.widgets.kit.plain import label


def ask_for_words(owner: QWidget, step: Step) -> Step | None:
    """The step with the words that the user gives it."""
    dialog, boxes = QDialog(owner), {}
    dialog.setWindowTitle("Step")
    dialog.resize(520, 330)
    column = QVBoxLayout(dialog)
    for field, title in (("text", "Text or question"), ("answer", "Hidden answer, if any")):
        box = boxes[field] = QPlainTextEdit()
        box.setPlainText(getattr(step, field))
        box.setAccessibleName(title)
        box.setTabChangesFocus(True)
        column.addWidget(label(title, "muted"))
        column.addWidget(box)
    kept = [
        "every setting as it is now",
        text.counted(len(step.panels), "open panel"),
        text.counted(len(step.stress), "selected node") + " to stress",
        *["that the badges are hidden"] * (not step.badges),
    ]
    column.addWidget(label(f"It keeps {text.listed(kept)}.", "muted", wrap=True))
    buttons = QDialogButtonBox(
        QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
    )
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    column.addWidget(buttons)
    is_accepted = dialog.exec()
    words = {field: box.toPlainText().strip()[:LONGEST_STEP] for field, box in boxes.items()}
    dialog.deleteLater()
    return step.model_copy(update=words) if is_accepted else None
