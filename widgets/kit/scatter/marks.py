"""How a scatter plot's points look: as separate markers, or as stamps for one image."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from satsuma.core.arrays import Array, Ints
from satsuma.widgets.kit.legend import Key, amount_keys, class_keys, line_key
from satsuma.widgets.kit.palette import amount_colour, class_colour, tint, translucent
from satsuma.widgets.kit.plot import pen
from satsuma.widgets.kit.scatter.raster import Stamps
from satsuma.widgets.kit.theme import theme
from satsuma.widgets.points import SHADES, SIZES, Scale, Scatter

# In each of these lists the last entry is for a missing value, whose step is -1.
_SYMBOLS = ("o", "s", "t1", "d", "+", "star", "t", "x")
_GROWTH = (*np.sqrt(np.linspace(0.2, 2.4, SIZES)), 0.4)


def _colours(scale: Scale) -> list[QColor]:
    if scale.column and scale.column.is_continuous:
        shades = [amount_colour(step / (SHADES - 1)) for step in range(SHADES)]
    else:
        shades = [
            class_colour(scale.column, code)
            for code in range(len(scale.column.values) if scale.column else 1)
        ]
    return [*shades, QColor(theme().faint)]


def _diameters(view: Scatter, usual: float) -> Array:
    return usual * (np.array(_GROWTH) if view.size.column else np.ones(SIZES + 1))


def _emphasis(view: Scatter) -> Ints:
    """0 for a point that recedes, 1 for one that is lit, 2 for a selected one."""
    lit = (
        view.in_subset
        if view.in_subset is not None
        else np.full(len(view.selected), not view.selected.any())
    )
    return np.where(view.selected, np.int8(2), lit)


def markers(view: Scatter) -> dict[str, Any]:
    """The arguments of a ScatterPlotItem."""
    emphasis = _emphasis(view)
    order = np.argsort(emphasis, kind="stable")
    hollow = view.in_subset is not None
    colours = _colours(view.color)
    # pyqtgraph draws each distinct pen and brush object once, so the points share them.
    brushes = np.array(
        [[pg.mkBrush(translucent(c, a)) for c in colours] for a in (0 if hollow else 0.3, 0.85, 1)],
        object,
    )
    pens = np.array(
        [
            [pen(translucent(colour, 0.6 if hollow else 0.3), width=1.2) for colour in colours],
            [pen(colour.darker(125), width=0.8) for colour in colours],
            [pen(theme().ink, width=1.8)] * len(colours),
        ],
        object,
    )
    style = emphasis[order], view.color.steps[order]
    usual = 10 if len(order) <= 400 else 8 if len(order) <= 1500 else 6
    return {
        "x": view.points.x[order],
        "y": view.points.y[order],
        "brush": brushes[style],
        "pen": pens[style],
        "symbol": np.array(_SYMBOLS, object)[view.shape.steps[order]],
        "size": np.round(_diameters(view, usual))[view.size.steps[order]],
    }


class StampStyle:
    """The part of drawing an image that needs Qt, and so the GUI thread."""

    def __init__(self, view: Scatter, pixel_ratio: float) -> None:
        self._view = view
        colours = _colours(view.color)
        looks = [[tint(c, 0.25) for c in colours], colours, colours]
        if view.in_subset is not None:
            looks[2] = [colour.darker(150) for colour in colours]
        self._colours = np.array([[c.rgba() for c in row] for row in looks], np.uint32)
        count = len(view.selected)
        usual = (
            5 if count < 30_000 or view.shape.column else 3 if count < 300_000 else 2
        ) * pixel_ratio
        self._shapes = len(_SYMBOLS) if view.shape.column else 1
        self._sizes = SIZES + 1 if view.size.column else 1
        self._sprites = [
            _sprite(Symbols[symbol], diameter)
            for symbol in _SYMBOLS[: self._shapes]
            for diameter in _diameters(view, usual)[: self._sizes]
        ]
        self._stamps: Stamps | None = None

    def stamps(self) -> Stamps:
        """Slow the first time: call it on a worker thread."""
        if self._stamps is None:
            view, emphasis = self._view, _emphasis(self._view)
            order = np.argsort(emphasis, kind="stable")
            colours = self._colours[emphasis, view.color.steps]
            sprite_of = (
                view.shape.steps % self._shapes * self._sizes + view.size.steps % self._sizes
            )
            x, y = view.points.x[order], view.points.y[order]
            self._stamps = Stamps(x, y, colours[order], sprite_of[order], self._sprites)
        return self._stamps


def _sprite(shape: QPainterPath, diameter: float) -> Ints:
    reach = range(-int(diameter / 2), int(diameter / 2) + 1)
    inside = [
        (row, column)
        for row in reach
        for column in reach
        if (row, column) == (0, 0) or shape.contains(QPointF(column, -row) / (diameter + 0.1))
    ]
    return np.array(inside)


def legend_keys(view: Scatter) -> list[Key]:
    colour, shape, size = view.color.column, view.shape.column, view.size.column
    grey = QColor(theme().muted)
    keys = class_keys(colour, colour.values if colour else ())
    if colour and colour.is_continuous:
        keys = amount_keys(colour, view.color.low, view.color.high)
    if shape and shape == colour:
        keys[1:] = [key._replace(shape=Symbols[_SYMBOLS[at]]) for at, key in enumerate(keys[1:])]
    if (view.color.steps < 0).any():
        keys.append(Key("missing", QColor(theme().faint)))
    if shape and shape != colour:
        keys.append(Key(shape.name))
        keys += [Key(name, grey, Symbols[_SYMBOLS[at]]) for at, name in enumerate(shape.values)]
    if shape and (view.shape.steps < 0).any():
        keys.append(Key("missing", grey, Symbols[_SYMBOLS[-1]]))
    if size:
        low, high = (size.show(end, 3) for end in (view.size.low, view.size.high))
        keys += [Key(size.name), Key(low, grey, size=5), Key(high, grey, size=14)]
    return keys + [line_key("true rule", QColor(theme().ink))] * bool(len(view.truth))
