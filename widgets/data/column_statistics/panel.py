import math

from satsuma.core import Kind, text
from satsuma.core.data.column import DAY
from satsuma.core.data.statistics import Profile
from satsuma.widgets.data.column_statistics.node import Statistics, StatisticsSettings
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.legend import Legend, class_keys
from satsuma.widgets.kit.palette import class_colour
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import CENTRE, LEFT
from satsuma.widgets.kit.theme import px, theme

_HEADINGS = (
    Heading("Column", align=LEFT),
    Heading("Histogram", align=CENTRE),
    Heading("Missing"),
    Heading("Typical", "The mean and the standard deviation, or the commonest category."),
    Heading("Lowest"),
    Heading("Median"),
    Heading("Highest"),
    Heading("Different", "How many different values it has."),
)


def _typical(one: Profile) -> str:
    if one.commonest is not None:
        return one.commonest
    if math.isnan(one.mean):
        return ""
    if one.column.kind is Kind.TIME:
        return (
            f"{one.column.show(one.mean // DAY * DAY)} ± {text.number(one.deviation / DAY, 3)} days"
        )
    return f"{text.number(one.mean)} ± {text.number(one.deviation, 3)}"


class StatisticsPanel(Panel[StatisticsSettings, Statistics]):
    has_sidebar = False

    def build(self) -> None:
        self.legend, self.grid = Legend(), Grid(widest=150)
        self.grid.verticalHeader().setDefaultSectionSize(px(42))
        self.set_stage((self.legend, 0), (self.grid, 1))

    def draw(self, view: Statistics) -> None:
        groups = view.groups
        colours = [class_colour(groups.column, code) for code in range(len(groups.names))]

        def cell(row: int, place: int) -> Cell:
            one = view.profiles[row]
            column = one.column
            if place == 0:
                return Cell(column.name, LEFT, tip=f"{column.name}: {column.kind} {column.role}")
            if place == 1:
                return Cell(histogram=None if one.bars is None else (one.bars, colours))
            if place == 2:
                share = text.percent(one.missing / max(view.rows, 1))
                ink = theme().warning if one.missing else theme().faint
                return Cell(f"{one.missing:,}", ink=ink, tip=f"{share} of the rows")
            ends = (one.lowest, one.median, one.highest)
            shown = ["" if math.isnan(end) else column.show(end, 5) for end in ends]
            return Cell([_typical(one), *shown, f"{one.different:,}"][place - 3])

        self.legend.show_keys(class_keys(groups.column, groups.names))
        self.grid.show_cells(len(view.profiles), _HEADINGS, cell)


PANEL = StatisticsPanel
