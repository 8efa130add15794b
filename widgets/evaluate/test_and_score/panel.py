from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabBar

from satsuma.core.evaluate.chance import SPLITS
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.test_and_score import charts, table
from satsuma.widgets.evaluate.test_and_score.node import ScoreSettings, ScoreView
from satsuma.widgets.kit.fit_plot import draw_fit
from satsuma.widgets.kit.grid import Grid
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label, tooltip
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.theme import px

_TABS = {"scores": "Scores", "luck": f"{SPLITS} random splits", "fit": "Predicted"}
_TEST = "A t-test on the differences, corrected for the training rows that the splits share."
_LEAST_FOR_A_LEARNER = 17


class ScorePanel(Panel[ScoreSettings, ScoreView]):
    def build(self) -> None:
        self.tabs, self.verdict = QTabBar(), label(wrap=True)
        self.tabs.setExpanding(False)
        for title in _TABS.values():
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._choose_tab)
        self.legend, self.plot, self.grid = Legend(), Plot(), Grid(fit_height=8, widest=150)
        self.plot.box.setMouseEnabled(False, False)
        self.grid.chosen.connect(self._chart)
        parts = (self.tabs, self.legend, self.plot, self.verdict, self.grid)
        self.set_stage(*((part, int(part is self.plot)) for part in parts))

    def _choose_tab(self, place: int) -> None:
        self.edit(show=list(_TABS)[place])

    def _chart(self, row: int, column: int, extend: bool) -> None:
        if (
            self.view
            and not self.view.luck
            and (metric := table.metric_at(self.view.results, row, column))
        ):
            self.edit(chart=metric)

    def draw(self, view: ScoreView) -> None:
        results, plot = view.results, self.plot
        has_fit = results.target.is_continuous
        show = (
            "luck" if view.luck else "fit" if has_fit and self.settings.show == "fit" else "scores"
        )
        with QSignalBlocker(self.tabs):
            self.tabs.setTabVisible(2, has_fit)
            self.tabs.setCurrentIndex(list(_TABS).index(show))
        plot.box.invertY(show == "scores")
        plot.setMinimumHeight(px(max(110, 36 + _LEAST_FOR_A_LEARNER * len(results.outcomes))))
        if show == "luck":
            keys = charts.draw_luck(plot, view.luck, METRICS[results.metrics[0]])
            table.show_luck(self.grid, view.luck, results)
        else:
            keys = (
                draw_fit(plot, results)
                if show == "fit"
                else charts.draw_bars(plot, results, view.chart)
            )
            table.show_scores(self.grid, results, marked=view.chart)
        self.legend.show_keys(keys)
        self.verdict.setText(view.verdict)
        self.verdict.setToolTip(tooltip(view.verdict, _TEST))
        self.verdict.setVisible(bool(view.verdict) and show == "scores")


PANEL = ScorePanel
