"""The panel of a widget that plots one column, split by another."""

from typing import Any, TypeVar

from satsuma.core.data.summaries import Groups
from satsuma.widgets.kit.bar_plot import BarPlot
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.picking import repick
from satsuma.widgets.splitting import SplitSettings

S = TypeVar("S", bound=SplitSettings)
V = TypeVar("V")


class SplitPanel(Panel[S, V]):
    """The marks' keys are the parts that the settings store as `selection`."""

    def build(self) -> None:
        self.legend, self.plot = Legend(), BarPlot()
        self.plot.picked.connect(self._pick)
        self.set_stage((self.legend, 0), (self.plot, 1))

    def _pick(self, parts: list[Any], extend: bool) -> None:
        self.edit(selection=repick(self.settings.selection, parts, extend))


def place_of(column: str, groups: Groups, group: str) -> dict[str, str]:
    """The fields of a Part that say where it is."""
    if groups.column is None:
        return {"column": column}
    return {"column": column, "split_by": groups.column.name, "group": group}
