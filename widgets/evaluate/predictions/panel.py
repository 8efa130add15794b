from typing import Any

from PySide6.QtGui import QColor

from satsuma.core import Column, Results, text
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.predictions.node import PredictionsSettings, PredictionsView
from satsuma.widgets.kit.fit_plot import draw_fit
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.palette import class_colour, tint
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.rows_view import RowsView, target_first
from satsuma.widgets.kit.theme import theme


class PredictionsPanel(Panel[PredictionsSettings, PredictionsView]):
    has_sidebar = False

    def build(self) -> None:
        self.scores = Grid(fit_height=4)
        self.rows = RowsView()
        self.rows.sort_asked.connect(lambda changes: self.edit(**changes))
        self.legend, self.plot = Legend(), Plot()
        self.set_stage((self.scores, 0), (self.legend, 0), (self.plot, 3), (self.rows, 2))

    def _draw_scores(self, results: Results) -> None:
        outcomes, metrics = list(results.outcomes.values()), [METRICS[m] for m in results.metrics]
        focus = results.focus_name
        headings = [Heading("", align=LEFT)] + [
            Heading(one.title + f"\n({focus})" * one.refers_to_a_class, one.explanation)
            for one in metrics
        ]

        def cell(row: int, column: int) -> Cell:
            if column == 0:
                return Cell(outcomes[row].title, LEFT)
            score = outcomes[row].scores[results.metrics[column - 1]]
            metric = metrics[column - 1]
            return Cell(metric.show(score), bold=column == 1, tip=metric.explanation)

        self.scores.show_cells(len(outcomes), headings, cell)

    def draw(self, view: PredictionsView) -> None:
        results = view.applied.results
        self.scores.setVisible(results is not None)
        if results:
            self._draw_scores(results)

        has_fit = results is not None and results.target.is_continuous
        self.plot.setVisible(has_fit)
        self.legend.show_keys(draw_fit(self.plot, results) if results and has_fit else [])
        table, models = view.rows.table, view.applied.added.values()
        wrong = {model.prediction: model.wrong for model in models if model.wrong is not None}
        bars = {
            name: tint(class_colour(table.column(model.prediction), code), 0.4)
            for model in models
            for code, name in enumerate(model.probabilities)
        }
        estimates = {name for model in models for name in (model.prediction, model.error)}
        self.form.set_applies("probabilities", bool(bars))

        def decorate(cell: Cell, column: Column, row: int) -> Cell:
            value: Any = table.cell(column.name, row)
            if column.name in wrong and wrong[column.name][row]:
                return cell._replace(mark="×", ink=theme().error, fill=QColor(theme().error_wash))
            if column.name in wrong:
                return cell._replace(mark="")
            if column.name in bars:
                return cell._replace(text=text.score(value, 2), bar=(value, bars[column.name]))
            if column.name in estimates and column.is_continuous and cell.text != text.MISSING:
                return cell._replace(text=text.score(value, 2) if bars else text.number(value))
            return cell

        # Predictions stand next to the target and each other; the details follow.
        names = [column.name for column in table.columns if column.name not in view.applied.table]
        names += [model.prediction for model in models]
        names += [model.error for model in models if model.error]
        hidden = set(names) | bars.keys()
        names += list(bars) if self.settings.probabilities else []
        given = [column for column in target_first(table) if column.name not in hidden]
        at = 1 if table.target else 0
        columns = [*given[:at], *map(table.column, names), *given[at:]]
        self.rows.show_rows(view.rows, self.settings, columns, decorate)


PANEL = PredictionsPanel
