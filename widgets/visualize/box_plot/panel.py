import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF

from satsuma.core import Piece, text
from satsuma.core.data.parts import BOX, HIGH, LOW
from satsuma.core.data.summaries import Box, Histogram
from satsuma.widgets.kit.bar_plot import Mark
from satsuma.widgets.kit.legend import Key, class_keys
from satsuma.widgets.kit.palette import class_colour, tint
from satsuma.widgets.kit.plain import tooltip
from satsuma.widgets.kit.split_panel import SplitPanel, place_of
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.visualize.box_plot.node import Boxes, BoxSettings

_HALF = 0.2
_MOST_LABELLED = 8


class BoxPanel(SplitPanel[BoxSettings, Boxes]):
    def build(self) -> None:
        super().build()
        self.plot.box.invertY(True)

    def draw(self, view: Boxes) -> None:
        if isinstance(view.drawn, Histogram):
            names, left, right = self._draw_shares(view, view.drawn)
        else:
            names, left, right = self._draw_boxes(view, view.drawn)
        split_by = view.groups.column.name if view.groups.column else ""
        self.plot.set_axis("left", split_by, names=names or [""])
        spare = max(3 - len(names), 0) / 2  # one box would look like a wall
        self.plot.set_extent(left, right, -0.5 - spare, len(names) - 0.5 + spare)

    def _piece(self, view: Boxes, group: str, value: str) -> tuple[Piece, bool]:
        piece = Piece(value=value, **place_of(view.column.name, view.groups, group))
        return piece, piece in self.settings.selection

    def _draw_boxes(self, view: Boxes, boxes: dict[str, Box]) -> tuple[list[str], float, float]:
        def show(value: float) -> str:
            return view.column.show(value, 4)

        marks, medians = [], []
        lines: list[tuple[float, float, float, float]] = []
        for y, (group, box) in enumerate(boxes.items()):
            colour = tint(class_colour(view.groups.column, view.groups.names.index(group)), 0.7)
            about = (
                f"{text.counted(box.rows, 'row')}, median {show(box.median)}",
                f"mean {show(box.mean)}, standard deviation {text.number(box.deviation, 3)}",
            )
            for value, name, low, high in (
                (LOW, "lowest quarter", box.lowest, box.first_quartile),
                (HIGH, "highest quarter", box.third_quartile, box.highest),
                (BOX, "middle half", box.first_quartile, box.third_quartile),
            ):
                piece, selected = self._piece(view, group, value)
                tip = tooltip(f"{name}: {show(low)} to {show(high)}", *about, heading=group)
                half = _HALF if value == BOX else _HALF / 2
                area = QRectF(low, y - half, high - low, 2 * half)
                marks.append(Mark(area, colour if value == BOX else None, piece, tip, selected))
                lines += [] if value == BOX else [(low, y, high, y)]
            lines += [(end, y - _HALF / 2, end, y + _HALF / 2) for end in (box.lowest, box.highest)]
            medians.append((box.median, y - _HALF, box.median, y + _HALF))
        self.plot.show_marks(marks)
        self.plot.add_lines(lines, theme().muted)
        self.plot.add_lines(medians, theme().ink, 2.5)
        means = [box.mean for box in boxes.values()]
        dots = {"symbol": "d", "size": 11, "pen": theme().ink, "brush": theme().surface}
        self.plot.addItem(pg.ScatterPlotItem(means, list(range(len(means))), **dots))
        for y, box in enumerate(boxes.values() if len(boxes) <= _MOST_LABELLED else ()):
            self.plot.add_text(show(box.median), box.median, y - _HALF, (0.5, 1), strong=True)
            self.plot.add_text(text.counted(box.rows, "row"), box.median, y + _HALF, (0.5, 0))
        self.legend.show_keys([Key("Box: middle half"), Key("Line: median"), Key("Diamond: mean")])
        self.plot.set_axis("bottom", view.column.name, view.column)
        low = min((box.lowest for box in boxes.values()), default=0)
        high = max((box.highest for box in boxes.values()), default=1)
        margin = (high - low) * 0.08 or 1
        return list(boxes), low - margin, high + margin

    def _draw_shares(self, view: Boxes, bars: Histogram) -> tuple[list[str], float, float]:
        present = np.flatnonzero(bars.counts.any(axis=1))
        names, marks = [view.groups.names[group] for group in present], []
        for y, (group, counts) in enumerate(zip(names, bars.counts[present], strict=True)):
            shares = counts / counts.sum()
            for at in np.flatnonzero(counts).tolist():
                piece, selected = self._piece(view, group, bars.labels[at])
                area = QRectF(shares[:at].sum() * 100, y - _HALF, shares[at] * 100, 2 * _HALF)
                rows = f"{bars.labels[at]}: {counts[at]:,} of {text.counted(counts.sum(), 'row')}"
                colour = class_colour(view.column, at)
                marks.append(Mark(area, colour, piece, tooltip(rows, heading=group), selected))
        self.plot.show_marks(marks)
        for mark in marks if len(names) <= _MOST_LABELLED else ():
            if mark.box.width() >= 10:
                share = text.percent(mark.box.width() / 100)
                self.plot.add_text(share, mark.box.center().x(), mark.box.top(), (0.5, 1))
        self.legend.show_keys(class_keys(view.column, bars.labels))
        self.plot.set_axis("bottom", "% of the rows")
        return names, -1, 101


PANEL = BoxPanel
