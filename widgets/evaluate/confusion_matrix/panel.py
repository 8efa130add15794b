import numpy as np

from satsuma.core import text
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.confusion_matrix.node import Confusion, ConfusionSettings
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour, tint
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.picking import repick
from satsuma.widgets.kit.plain import CENTRE, LEFT, label
from satsuma.widgets.kit.theme import font, px, theme

_RATES = {
    "accuracy": ("Accuracy", "The share of rows that are rightly called this class or not."),
    "error_rate": ("Error rate", "The share of rows that are wrongly called this class or not."),
    "precision": ("Precision", METRICS["precision"].explanation),
    "recall": ("Recall", METRICS["recall"].explanation),
}
_NAMES = {(True, True): "TP", (True, False): "FN", (False, True): "FP", (False, False): "TN"}


class ConfusionPanel(Panel[ConfusionSettings, Confusion]):
    def build(self) -> None:
        self.grid = Grid(fit_height=8, text_pixels=15, widest=112)
        self.grid.chosen.connect(self._pick)
        self.overall = label(wrap=True)
        self.counts = label(wrap=True, face=font(bold=True))
        self.rates = Grid(fit_height=4)
        self.rates.horizontalHeader().hide()
        self.add_button(
            "Wrong", "close", "Selects all the wrong rows.", lambda: self._pick_all(False)
        )
        self.add_button(
            "Right", "check", "Selects all the right rows.", lambda: self._pick_all(True)
        )
        self.clear = self.add_button(
            "Clear selection", "selection-off", "Selects nothing.", lambda: self.edit(selection=[])
        )
        axes = label("Actual class down the side, predicted class across", "muted", wrap=True)
        self.set_stage(
            (axes, 0),
            (self.grid, 0),
            (self.overall, 0),
            (self.counts, 0),
            (self.rates, 0),
            (label(), 1),
        )

    def _pick(self, row: int, column: int, extend: bool) -> None:
        """A name or a total stands for its whole row or column."""
        if self.view:
            names = self.view.target.values
            actual = names[row : row + 1] or names
            predicted = names[column - 1 : column] or names
            hit = [(one, other) for one in actual for other in predicted]
            self.edit(selection=repick(self.settings.selection, hit, extend))

    def _pick_all(self, right: bool) -> None:
        if self.view:
            names = self.view.target.values
            # Empty cells too, where there are few, so that the choice holds for the next model.
            cells = (self.view.matrix > 0) | (len(names) <= 30)
            cells &= np.eye(len(names), dtype=bool) == right
            self.edit(selection=[(names[a], names[b]) for a, b in np.argwhere(cells)])

    def settings_changed(self) -> None:
        self.clear.setEnabled(bool(self.settings.selection))

    def draw(self, view: Confusion) -> None:
        names, show = view.target.values, self.settings.show
        by_row, by_column = view.matrix.sum(axis=1), [*view.matrix.sum(axis=0), view.matrix.sum()]

        def cell(row: int, place: int) -> Cell:
            column = place - 1
            if place == 0 and row < len(names):
                return Cell(names[row], LEFT, swatch=class_colour(view.target, row))
            if place == 0:
                return Cell("Total", LEFT, ink=theme().muted)
            if len(names) in (row, column):
                total = by_column[column] if row == len(names) else by_row[row]
                return Cell(f"{total:,}", CENTRE, ink=theme().muted)
            count = int(view.matrix[row, column])
            whole = by_column[column] if show == "of_predicted" else by_row[row]
            share = count / whole if whole else 0
            colour = class_colour(None, 0) if row == column else theme().error
            return Cell(
                f"{count:,}" if show == "counts" else f"{share:.1%}" if whole else "–",
                CENTRE,
                bold=count > 0,
                fill=tint(colour, 0.1 + 0.4 * share if count else 0),
                corner=_NAMES[row == view.positive, column == view.positive],
                outlined=bool(view.selected[row, column]),
                tip=f"{text.counted(count, 'row')} of {names[row]}, predicted as {names[column]}",
            )

        headings = [Heading(name, align=CENTRE) for name in ("", *names, "Total")]
        self.grid.verticalHeader().setDefaultSectionSize(px(46 if len(names) <= 4 else 36))
        self.grid.show_cells(len(names) + 1, headings, cell)
        self._draw_rates(view)

    def _draw_rates(self, view: Confusion) -> None:
        counts = " · ".join(f"{name.upper()} {n:,}" for name, n in view.counts._asdict().items())
        rest = " against the rest" if len(view.target.values) > 2 else ""
        self.counts.setText(f"{view.target.values[view.positive]}{rest}:  {counts}")
        right, rows = int(view.matrix.trace()), int(view.matrix.sum())
        self.overall.setText(
            f"All classes: {right:,} of {rows:,} right, accuracy {text.score(right / rows)}"
        )
        self.overall.setVisible(bool(rest))
        rates, scope = view.counts.rates(), " (1 vs rest)" * bool(rest)

        def cell(row: int, column: int) -> Cell:
            rate = rates[row]
            title, tip = _RATES[rate.name]
            if column == 3:
                return Cell(text.score(rate.value), bold=True, tip=tip)
            shown = (title + scope * (row < 2), rate.formula, f"{rate.part:,} / {rate.whole:,}")[
                column
            ]
            return Cell(shown, LEFT, ink=theme().muted if column else None, tip=tip)

        self.rates.show_cells(len(rates), [Heading("")] * 4, cell)


PANEL = ConfusionPanel
