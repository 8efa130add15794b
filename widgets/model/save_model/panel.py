from satsuma.core import Model
from satsuma.core.learn.saved.file import SUFFIX
from satsuma.widgets.kit.model_card import ModelCard
from satsuma.widgets.kit.save_panel import SavePanel
from satsuma.widgets.saving import ToSave


class SaveModelPanel(SavePanel[Model]):
    noun, kinds = "model", {SUFFIX: "Satsuma models"}

    def build(self) -> None:
        super().build()
        self.card = ModelCard()
        self.set_stage((self.outcome, 0), (self.card, 1))

    def draw(self, view: ToSave[Model]) -> None:
        self.card.show_model(view.value)


PANEL = SaveModelPanel
