from satsuma.core import text
from satsuma.core.explore.correlation import Pair
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import series_colour, tint
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT
from satsuma.widgets.visualize.correlations.node import CorrelationSettings

_HEADINGS = [Heading(name, align=LEFT) for name in ("Column", "With", "Correlation")]


class CorrelationPanel(Panel[CorrelationSettings, list[Pair]]):
    def build(self) -> None:
        self.grid = Grid()
        self.set_stage((self.grid, 1))

    def draw(self, view: list[Pair]) -> None:
        def cell(row: int, column: int) -> Cell:
            first, second, r = view[row]
            if column < 2:
                return Cell((first, second)[column], LEFT)
            return Cell(text.score(r), LEFT, bar=(abs(r), tint(series_colour(int(r < 0)), 0.45)))

        self.grid.show_cells(len(view), _HEADINGS, cell)


PANEL = CorrelationPanel
