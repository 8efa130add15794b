import numpy as np
from PySide6.QtCore import QRectF

from satsuma.core import Bar, text
from satsuma.widgets.kit.bar_plot import Mark
from satsuma.widgets.kit.legend import class_keys
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.plain import tooltip
from satsuma.widgets.kit.split_panel import SplitPanel, place_of
from satsuma.widgets.visualize.distributions.node import Bars, DistributionsSettings


class DistributionsPanel(SplitPanel[DistributionsSettings, Bars]):
    def draw(self, view: Bars) -> None:
        bars, style = view.histogram, self.settings.style
        column, groups, counts = bars.column, bars.groups, bars.counts
        edges = np.arange(len(bars.labels) + 1) - 0.5 if bars.edges is None else bars.edges
        totals = counts.sum(axis=0)
        heights = counts * 100 / np.maximum(totals, 1) if style == "shares" else counts
        beside = style == "side_by_side"
        floors = np.zeros_like(heights) if beside else np.cumsum(heights, axis=0) - heights
        lane_of = np.cumsum(counts.any(axis=1)) - 1  # a group with no rows takes no room
        margin = 0.12 if bars.edges is None else 0.07 if beside and lane_of[-1] else 0.025

        marks = []
        for group, at in np.argwhere(counts).tolist():
            low, high = edges[at : at + 2].tolist()
            width = (high - low) * (1 - 2 * margin) / (lane_of[-1] + 1 if beside else 1)
            left = low + (high - low) * margin + (width * lane_of[group] if beside else 0)
            name, count = groups.names[group], counts[group, at]
            value = bars.labels[at] if bars.edges is None else (low, high)
            rows = f"{name}: {count:,} of {text.counted(totals[at], 'row')}"
            marks.append(
                Mark(
                    QRectF(left, floors[group, at], width, heights[group, at]),
                    class_colour(groups.column, group),
                    Bar(value=value, **place_of(column.name, groups, name)),
                    tooltip(rows, heading=f"{column.name}: {bars.labels[at]}"),
                    selected=bool(view.selected[group, at]),
                )
            )
        self.plot.show_marks(marks)
        self.legend.show_keys(class_keys(groups.column, groups.names))
        self.plot.set_axis("bottom", column.name, column)
        self.plot.set_axis(
            "left", "% of the bin" if style == "shares" else "rows", whole_numbers=True
        )
        top = float((floors + heights).max(initial=1)) * 1.04
        self.plot.set_extent(float(edges[0]), float(edges[-1]) + (len(edges) == 1), 0, top)
        self.form.set_applies("bins", bars.edges is not None)


PANEL = DistributionsPanel
