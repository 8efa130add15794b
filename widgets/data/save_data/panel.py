from satsuma.core import Table, text
from satsuma.core.data.writers.saving import FORMATS
from satsuma.widgets.kit.rows_view import RowsView
from satsuma.widgets.kit.save_panel import SavePanel
from satsuma.widgets.saving import ToSave


class SaveDataPanel(SavePanel[Table]):
    noun, kinds = "data", FORMATS

    def build(self) -> None:
        super().build()
        self.preview = RowsView()
        self.set_stage((self.outcome, 0), (self.preview, 1))

    def what(self, value: Table) -> str:
        return text.counted(len(value), "row")

    def draw(self, view: ToSave[Table]) -> None:
        self.preview.show_table(view.value, view.value.columns)


PANEL = SaveDataPanel
