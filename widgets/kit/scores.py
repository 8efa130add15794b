"""A table of scores: one row for each, and a column for each set of predictions."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor

from satsuma.core import Results, text
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.theme import theme


class ScoreColumn(NamedTuple):
    heading: Heading
    score: Callable[[str], float | None]
    bold: bool = True
    seconds: float | None = None


def score_title(results: Results, metric: str) -> str:
    """With the class that it refers to, as in "Recall (yes)"."""
    title = METRICS[metric].title
    return f"{title} ({results.focus_name})" if METRICS[metric].refers_to_a_class else title


def show_scores(
    grid: Grid, results: Results, columns: Sequence[ScoreColumn], marked: str = ""
) -> None:
    metrics = results.metrics
    is_timed = any(column.seconds is not None for column in columns)

    def cell(row: int, place: int) -> Cell:
        column = columns[place - 1]
        if row == len(metrics):
            shown = text.duration(column.seconds or 0) if place else "Time"
            tip = "All the training, and all the predicting of test rows."
            return Cell(shown, Cell().align if place else LEFT, ink=theme().muted, tip=tip)
        metric = metrics[row]
        fill = QColor(theme().wash) if metric == marked else None
        made = Cell(score_title(results, metric), LEFT, fill=fill, tip=METRICS[metric].explanation)
        if place == 0:
            return made
        ink = None if column.bold else theme().muted
        return Cell(
            text.score(column.score(metric)), bold=column.bold, ink=ink, fill=fill, tip=made.tip
        )

    headings = [Heading("", align=LEFT), *(column.heading for column in columns)]
    grid.show_cells(len(metrics) + is_timed, headings, cell)
