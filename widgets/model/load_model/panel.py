from dataclasses import replace

from satsuma.core.graph.result import Result
from satsuma.core.learn.saved.file import SUFFIX
from satsuma.widgets.kit.dialogs import ask_what_to_open
from satsuma.widgets.kit.model_card import ModelCard
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import ShortLabel, tooltip
from satsuma.widgets.kit.theme import font
from satsuma.widgets.model.load_model.node import Loaded
from satsuma.widgets.sources import SourceSettings


class LoadModelPanel(Panel[SourceSettings, Loaded]):
    has_sidebar = False
    is_pictured = False
    buttons_need_a_view = False

    def build(self) -> None:
        self.add_button("Open…", "folder-open-outline", "Reads a saved model.", self._browse)
        self.fetch = self.add_button(
            "Fetch",
            "download-outline",
            "Agrees to contact that address.",
            lambda: self.allowed.emit(self.settings.path),
        )
        self.name, self.card = ShortLabel(font()), ModelCard()
        self.set_stage((self.name, 0), (self.card, 1))

    def _browse(self) -> None:
        kinds = f"Satsuma models (*{SUFFIX})"
        if path := ask_what_to_open(self, "Open a model", self.folder(), kinds):
            self.allowed.emit(str(path))
            self.edit(path=str(path), embedded=None)

    def show_result(self, result: Result) -> None:
        view: Loaded | None = result.view
        self.fetch.setVisible(view is not None and not view.access.is_allowed)
        super().show_result(replace(result, view=view if view and view.model else None))

    def draw(self, view: Loaded) -> None:
        assert view.model is not None
        self.name.setText(self.settings.name)
        self.name.setToolTip(tooltip(self.settings.path or "Inside the workflow"))
        self.card.show_model(view.model)


PANEL = LoadModelPanel
