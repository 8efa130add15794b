import numpy as np

from satsuma.core import text
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.roc.node import Curves, ROCSettings
from satsuma.widgets.kit.drag_plot import DragPlot
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import series_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.kit.theme import theme

_COUNTS = (
    Heading("TP", "Positive rows that are found."),
    Heading("FN", "Positive rows that are missed."),
    Heading("FP", "False alarms."),
    Heading("TN", "Other rows that are rightly passed over."),
    *(Heading(METRICS[name].title, METRICS[name].explanation) for name in ("precision", "recall")),
)


class ROCPanel(Panel[ROCSettings, Curves]):
    def build(self) -> None:
        self.plot, self.grid = DragPlot("Curves"), Grid(fit_height=6, widest=120)
        self.plot.dragged.connect(self._drag)
        self._held: tuple[object, int] = (None, 0)
        self.set_stage((self.plot, 1), (self.grid, 0))

    def _drag(self, x: float, y: float, gesture: object) -> None:
        """A drag stays on the curve that it began nearest to."""
        if (view := self.view) is None:
            return
        points = (curve.sweep.points(view.kind, curve.places) for curve in view.curves)
        distances = [np.hypot(xs - x, ys - y) for xs, ys in points]
        if self._held[0] is not gesture:
            self._held = gesture, int(np.argmin([far.min() for far in distances]))
        curve, far = view.curves[self._held[1]], distances[self._held[1]]
        self.edit(gesture, threshold=curve.sweep.threshold_for(int(curve.places[far.argmin()])))

    def draw(self, view: Curves) -> None:
        plot, is_roc, (tp, fn, fp, tn) = self.plot, view.kind == "roc", view.counts[0]
        share = (tp + fn) / (tp + fn + fp + tn)
        plot.wipe()
        plot.add_lines(
            [0, 0, 1, 1] if is_roc else [0, share, 1, share], theme().faint, 1, dashed=True
        )
        for place, curve in enumerate(view.curves):
            x, y = curve.sweep.points(view.kind, curve.places)
            if not is_roc:  # between thresholds, precision does not change in a straight line
                x, y = np.repeat(x, 2)[1:-1], np.repeat(y[1:], 2)
            plot.add_curve(x, y, series_colour(place))
        for place, curve in enumerate(view.curves):
            at = curve.sweep.points(view.kind, np.array([curve.sweep.place_of(view.threshold)]))
            plot.add_dots(*at, series_colour(place), 15, theme().ink)
        plot.set_axis("bottom", "false positive rate" if is_roc else "recall")
        plot.set_axis("left", "true positive rate" if is_roc else "precision")
        plot.set_extent(-0.03, 1.03, -0.03, 1.04)

        def cell(row: int, column: int) -> Cell:
            curve, counts = view.curves[row], view.counts[row]
            if column == 0:
                return Cell(curve.title, LEFT, swatch=series_colour(row))
            area = text.score(curve.auc if is_roc else curve.average_precision)
            rates = [text.score(rate.value, 2) for rate in counts.rates()[2:]]
            return Cell([area, *(f"{n:,}" for n in counts), *rates][column - 1], bold=column == 1)

        area = (
            Heading("AUC", METRICS["auc"].explanation)
            if is_roc
            else Heading("AP", "Average precision.")
        )
        self.grid.show_cells(len(view.curves), [Heading("", align=LEFT), area, *_COUNTS], cell)


PANEL = ROCPanel
