"""The panel of a widget whose result is best shown as rows."""

from typing import TypeVar

from satsuma.core import Table
from satsuma.core.settings import Settings
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.rows_view import RowsView

S = TypeVar("S", bound=Settings)


class PreviewPanel(Panel[S, Table]):
    def build(self) -> None:
        self.preview = RowsView()
        self.set_stage((self.preview, 1))

    def draw(self, view: Table) -> None:
        self.preview.show_table(view)
