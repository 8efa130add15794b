"""What a model in a file is, and which columns it needs."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from satsuma.core import Model, text
from satsuma.core.learn.saved.content import columns_needed
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.plain import LEFT, label
from satsuma.widgets.kit.theme import font, theme

_HEADINGS = [Heading(name, align=LEFT) for name in ("It needs the column", "Kind", "Categories")]


class ModelCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.about, self.grid = label(wrap=True, face=font(14)), Grid()
        self.grid.setAccessibleName("The columns that it needs")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.about)
        column.addWidget(self.grid, 1)

    def show_model(self, model: Model) -> None:
        columns, rows = columns_needed(model), text.counted(len(model.data), "row")
        words = f"{model.title}, which predicts {text.quoted(model.target.name)}. It learnt {rows}"
        steps = [step.name for step in model.data.history if step.changes]
        self.about.setText(words + f", after {text.listed(steps)}" * bool(steps) + ".")

        def cell(row: int, place: int) -> Cell:
            column = columns[row]
            words = (column.name, column.kind.capitalize(), text.listed(column.values, 6))[place]
            return Cell(words, LEFT, ink=theme().muted if place else None, elide_end=place == 2)

        has_categories = any(column.is_categorical for column in columns)
        self.grid.show_cells(len(columns), _HEADINGS[: 2 + has_categories], cell)
