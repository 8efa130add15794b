"""The tables of scores."""

from PySide6.QtGui import QColor

from satsuma.core import Results, spread, text
from satsuma.core.arrays import Floats
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.theme import theme

_SIDES = (
    ("train", "On the rows that it learnt from: the mean over the folds."),
    ("test", "On all the tested rows together."),
)
_MOST_SIDE_BY_SIDE = 2
_TIME = "All the training, and all the predicting of test rows."


def score_title(results: Results, metric: str) -> str:
    """With the class that it refers to, as in "Recall (yes)"."""
    title = METRICS[metric].title
    return f"{title} ({results.focus_name})" if METRICS[metric].refers_to_a_class else title


def metric_at(results: Results, row: int, column: int) -> str | None:
    place = row if len(results.outcomes) <= _MOST_SIDE_BY_SIDE else column - 2
    return results.metrics[place] if 0 <= place < len(results.metrics) else None


def show_scores(grid: Grid, results: Results, marked: str) -> None:
    is_few = len(results.outcomes) <= _MOST_SIDE_BY_SIDE
    (_show_a_row_for_each_score if is_few else _show_a_row_for_each_learner)(grid, results, marked)


def _show_a_row_for_each_learner(grid: Grid, results: Results, marked: str) -> None:
    metrics, outcomes, muted = results.metrics, list(results.outcomes.values()), theme().muted

    def cell(row: int, column: int) -> Cell:
        outcome = outcomes[row]
        if column == 0:
            return Cell(outcome.title, LEFT)
        if column == 1:
            return Cell(METRICS[marked].show(outcome.train_score(marked)), ink=muted)
        if (metric := metric_at(results, row, column)) is None:
            return Cell(text.duration(outcome.train_time + outcome.test_time), ink=muted)
        fill = QColor(theme().wash) if metric == marked else None
        return Cell(METRICS[metric].show(outcome.scores[metric]), bold=metric == marked, fill=fill)

    tests = [
        Heading(METRICS[m].title, f"{score_title(results, m)}. {METRICS[m].explanation}")
        for m in metrics
    ]
    first = [Heading("", align=LEFT), Heading("Train", _SIDES[0][1])]
    grid.show_cells(len(outcomes), [*first, *tests, Heading("Time", _TIME)], cell)


def show_luck(grid: Grid, luck: dict[str, Floats], results: Results) -> None:
    titles, metric = list(luck), METRICS[results.metrics[0]]
    ends = [
        list(spread(one).values())[:: -1 if results.target.is_categorical else 1]
        for one in luck.values()
    ]

    def cell(row: int, column: int) -> Cell:
        if column == 0:
            return Cell(titles[row], LEFT)
        return Cell(metric.show(ends[row][column - 1]))

    headings = [Heading("", align=LEFT), *map(Heading, ("Luckiest", "Median", "Unluckiest"))]
    grid.show_cells(len(titles), headings, cell)


def _show_a_row_for_each_score(grid: Grid, results: Results, marked: str) -> None:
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
