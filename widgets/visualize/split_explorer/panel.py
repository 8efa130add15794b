import numpy as np
from PySide6.QtGui import QColor

from satsuma.core import SplitChoice
from satsuma.core.data.impurity import IMPURITY_NAMES
from satsuma.core.data.selection import thinned
from satsuma.core.explain.splits import Splits
from satsuma.widgets.kit.drag_plot import DragPlot
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour, translucent
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT, label
from satsuma.widgets.kit.theme import font, theme
from satsuma.widgets.visualize.split_explorer import working

_MOST_DOTS = 600
_RUG = 0.3  # of the curve's height, below it


class SplitPanel(Panel[SplitChoice, Splits]):
    def build(self) -> None:
        self.features, self.plot = Grid(fit_height=4, widest=150), DragPlot("Cut")
        self.features.chosen.connect(lambda row, *_: self._choose(row))
        self.plot.dragged.connect(self._drag)
        self.plot.stepped.connect(self._step)
        self.children_grid = Grid(fit_height=3, widest=130)
        self.formula, self._space = label(wrap=True, face=font(bold=True)), label()
        self.parts = label(role="muted", wrap=True, face=font(12))
        self.best = self.add_button(
            "Best split",
            "star-four-points-outline",
            "Goes back to it.",
            lambda: self._choose(None),
            True,
        )
        self.set_stage(
            (self.features, 0),
            (self.plot, 1),
            (self.children_grid, 0),
            (self.parts, 0),
            (self.formula, 0),
            (self._space, 1),
        )

    def _choose(self, row: int | None) -> None:
        name = self.view.scans[row].feature.name if self.view and row is not None else None
        self.edit(feature=name, threshold=None, categories=[])

    def _step(self, by: int) -> None:
        if self.view and len(thresholds := self.view.scan.thresholds):
            place = np.abs(thresholds - self.view.division.condition.high).argmin() + by
            self._drag(thresholds.take(place, mode="clip"), 0, None)

    def _drag(self, x: float, y: float, gesture: object) -> None:
        if self.view and len(thresholds := self.view.scan.thresholds):
            nearest = float(f"{thresholds[np.abs(thresholds - x).argmin()]:.14g}")
            self.edit(gesture, feature=self.view.scan.feature.name, threshold=nearest)

    def draw(self, view: Splits) -> None:
        self._draw_features(view)
        has_curve = bool(len(view.scan.thresholds))
        self.plot.setVisible(has_curve)
        self._space.setVisible(not has_curve)
        if has_curve:
            self._draw_curve(view)
        elif codes := view.division.condition.codes:
            ticked = tuple(view.scan.feature.values[code] for code in sorted(codes))
            self.form.controls["categories"].show_value(ticked)
        self.form.set_applies("criterion", view.criterion != "variance")
        working.show_children(self.children_grid, view)
        self.formula.setText(working.gain_formula(view))
        parts = (
            (name, working.impurity_formula(view, at)) for at, name in enumerate(working.PARTS)
        )
        lines = [f"{name}: {formula}" for name, formula in parts if formula][
            : 1 if has_curve else 3
        ]
        self.parts.setText("\n".join(lines))
        self.parts.setVisible(bool(lines))

    def _draw_features(self, view: Splits) -> None:
        top = view.division.impurities[0] or 1

        def cell(row: int, column: int) -> Cell:
            scan = view.scans[row]
            fill = QColor(theme().wash) if scan is view.scan else None
            if column != 1:
                words = (
                    scan.feature.name,
                    "",
                    scan.best.test(2, 5),
                    working.shown(scan.worth, view),
                )
                return Cell(words[column], LEFT, bold=row == 0, fill=fill, elide_end=column > 0)
            if len(scan.thresholds) < 2:
                return Cell(fill=fill)
            across = (scan.thresholds - scan.thresholds[0]) / np.ptp(scan.thresholds)
            return Cell(fill=fill, curve=np.column_stack([across, scan.impurities / top]))

        worth = "Ratio" if view.criterion == "gain_ratio" else "Gain"
        has_curves = any(len(scan.thresholds) > 1 for scan in view.scans)
        names = ("Feature", "Impurity left" * has_curves, "Best cut", worth)
        self.features.show_cells(len(view.scans), [Heading(n, align=LEFT) for n in names], cell)

    def _draw_curve(self, view: Splits) -> None:
        scan, division, plot = view.scan, view.division, self.plot
        top, target = float(division.impurities[0]) or 1, view.data.require_target()
        rows = view.data.take(thinned(len(view.data), _MOST_DOTS))
        rows = rows.take(np.isfinite(rows[scan.feature.name]))
        x, y = rows[scan.feature.name], rows[target.name]
        ends = np.append(x, scan.thresholds)
        left, right = ends.min() - np.ptp(ends) * 0.04, ends.max() + np.ptp(ends) * 0.04
        lanes = np.unique(y, return_inverse=True)[1]
        height = (
            -top
            * _RUG
            * (0.15 + 0.7 * (lanes.max(initial=0) - lanes + 0.5) / (lanes.max(initial=0) + 1))
        )
        plot.wipe()
        for code in np.unique(y).tolist() if target.values else [None]:
            own = np.full(len(y), True) if code is None else y == code
            plot.add_dots(x[own], height[own], translucent(class_colour(None, code or 0), 0.6), 8)
        plot.add_lines([left, top, right, top], theme().faint, 1, dashed=True)
        plot.add_curve(scan.thresholds, scan.impurities, theme().ink, 2)
        at_best = scan.thresholds == scan.best.high
        plot.add_dots(
            scan.thresholds[at_best], scan.impurities[at_best], theme().ink, 17, symbol="star"
        )
        cut = float(np.clip(division.condition.high, left, right))
        plot.add_lines([cut, -top * _RUG, cut, top * 1.1], theme().accent, 2.5)
        plot.add_dots([cut], [division.after], theme().accent, 11, theme().surface)
        plot.set_axis("bottom", f"{scan.feature.name} (drag the cut)", scan.feature)
        plot.set_axis("left", IMPURITY_NAMES[view.criterion])
        plot.axes["left"].lowest_tick = 0
        plot.set_extent(left, right + (left == right), -top * _RUG, top * 1.1)


PANEL = SplitPanel
