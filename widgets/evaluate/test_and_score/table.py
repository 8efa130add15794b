"""The table of scores: a row for each, and a training and a test column for each learner."""

from PySide6.QtGui import QColor

from satsuma.core import Results, text
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.theme import theme

_SIDES = (
    ("train", "On the rows that it learnt from: the mean over the folds."),
    ("test", "On all the tested rows together."),
)
_TIME = "All the training, and all the predicting of test rows."


def score_title(results: Results, metric: str) -> str:
    """With the class that it refers to, as in "Recall (yes)"."""
    title = METRICS[metric].title
    return f"{title} ({results.focus_name})" if METRICS[metric].refers_to_a_class else title


def show_scores(grid: Grid, results: Results, marked: str) -> None:
    metrics, outcomes, muted = results.metrics, list(results.outcomes.values()), theme().muted

    def cell(row: int, column: int) -> Cell:
        outcome, is_test = outcomes[(column - 1) // 2], column % 2 == 0
        if row == len(metrics):
            if column == 0:
                return Cell("Time", LEFT, ink=muted, tip=_TIME)
            return Cell(
                text.duration(outcome.test_time if is_test else outcome.train_time),
                ink=muted,
                tip=_TIME,
            )
        metric = metrics[row]
        fill, tip = QColor(theme().wash) if metric == marked else None, METRICS[metric].explanation
        if column == 0:
            return Cell(score_title(results, metric), LEFT, fill=fill, tip=tip)
        score = outcome.scores[metric] if is_test else outcome.train_score(metric)
        return Cell(
            METRICS[metric].show(score),
            bold=is_test,
            ink=None if is_test else muted,
            fill=fill,
            tip=tip,
        )

    headings = [Heading(f"{one.title}\n{side}", tip) for one in outcomes for side, tip in _SIDES]
    grid.show_cells(len(metrics) + 1, [Heading("", align=LEFT), *headings], cell)
