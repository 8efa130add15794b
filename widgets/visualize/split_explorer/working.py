"""The two children of a split, and its gain, written out."""

import numpy as np

from satsuma.core import text
from satsuma.core.data.impurity import IMPURITY_NAMES
from satsuma.core.explain.splits import Splits
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.plain import LEFT

PARTS = ("All", "First", "Second")
_MOST_CLASSES = 4
_FORMULAS = {
    "entropy": ("", "−{0} log₂ {0}", " "),
    "Gini": ("1 − ", "({})²", " − "),
}


def shown(value: float, view: Splits) -> str:
    return text.number(value) if view.criterion == "variance" else text.score(value)


def show_children(grid: Grid, view: Splits) -> None:
    division, target = view.division, view.data.require_target()
    names, measure = (
        (PARTS[0], f"{PARTS[1]}: {division.condition.test(2, 6)}", PARTS[2]),
        IMPURITY_NAMES[view.criterion],
    )
    codes = np.flatnonzero(division.tallies[0]).tolist() if target.values else [0]

    def cell(row: int, column: int) -> Cell:
        if column < 2:
            name = Cell(names[row], LEFT, elide_end=True)
            return Cell(f"{division.sizes[row]:,}") if column else name
        if column == 2:
            return Cell(
                shown(division.impurities[row], view), bold=True, tip=impurity_formula(view, row)
            )
        value = division.tallies[row, codes[column - 3]]
        if not target.values:
            return Cell(target.show(value, 4) if division.sizes[row] else "")
        return Cell(f"{value:,.0f}", LEFT, swatch=class_colour(target, codes[column - 3]))

    headings = [Heading("", align=LEFT), Heading("Rows"), Heading(measure.capitalize())]
    headings += [
        Heading(target.values[c], align=LEFT) if target.values else Heading("Mean") for c in codes
    ]
    grid.show_cells(3, headings, cell)


def impurity_formula(view: Splits, part: int) -> str:
    """With the numbers in it. Empty where that would be too long to follow."""
    division, measure = view.division, IMPURITY_NAMES[view.criterion]
    counts, size = division.tallies[part][division.tallies[part] > 0], division.sizes[part]
    if measure == "variance" or not 0 < len(counts) <= _MOST_CLASSES:
        return ""
    if measure == "error":
        written = f"1 − {counts.max():.0f}/{size}"
    else:
        start, term, between = _FORMULAS[measure]
        written = start + between.join(term.format(f"{count:.0f}/{size}") for count in counts)
    return f"{written} = {shown(division.impurities[part], view)}"


def gain_formula(view: Splits) -> str:
    division = view.division
    whole, *parts = (shown(value, view) for value in division.impurities)
    terms = (
        f"{size}/{division.sizes[0]} × {part}"
        for size, part in zip(division.sizes[1:], parts, strict=True)
    )
    line = f"gain = {whole} − {' − '.join(terms)} = {shown(division.gain, view)}"
    if view.criterion != "gain_ratio":
        return line
    ratio = division.gain, division.split_entropy, division.worth(view.criterion)
    return line + "\nratio = {} / {} = {}".format(*map(text.score, ratio))
