from PySide6.QtWidgets import QMenu

from satsuma.core import Preprocessor, Table
from satsuma.core.graph.result import Result
from satsuma.core.prepare.steps import STEPS
from satsuma.widgets.kit.item_list import ItemList
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.rows_view import RowsView

_ADVICE = (
    "For an honest score, link the preprocessor output to a learner."
    " The steps are then fitted anew on the training rows of each fold."
)


class PreprocessPanel(Panel[Preprocessor, Table]):
    has_sidebar = False

    def build(self) -> None:
        menu = QMenu(self, toolTipsVisible=True)
        for step in STEPS:
            action = menu.addAction(step.title)
            action.setToolTip(step.about)
            action.triggered.connect(
                lambda _=False, step=step: self.edit(steps=[*self.settings.steps, step()])
            )
        add = self.add_button(
            "Add a step…",
            "plus",
            "It goes at the end.",
            lambda: menu.popup(add.mapToGlobal(add.rect().bottomLeft())),
        )
        self.steps = ItemList(
            lambda steps, gesture: self.edit(gesture, steps=steps),
            lambda place, step: (f"{place + 1}. {step.title}", step.about),
        )
        self.preview, self._space = RowsView(), label()
        self.preview.setMinimumHeight(130)
        self.set_stage(
            (self.steps, 0),
            (label(_ADVICE, "muted", wrap=True), 0),
            (self.preview, 1),
            (self._space, 1),
        )

    def settings_changed(self) -> None:
        self.steps.show_items(self.settings.steps)

    def show_result(self, result: Result) -> None:
        """The steps stay, with data or without."""
        self.preview.setVisible(result.view is not None)
        self._space.setVisible(result.view is None)
        if result.view:
            self.preview.show_table(result.view)


PANEL = PreprocessPanel
