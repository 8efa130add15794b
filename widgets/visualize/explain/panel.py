from satsuma.widgets.kit.grid import Grid
from satsuma.widgets.kit.legend import Legend, class_keys
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.reasons_grid import show_reasons
from satsuma.widgets.kit.theme import font, px
from satsuma.widgets.visualize.explain.node import Explained, ExplainSettings


class ExplainPanel(Panel[ExplainSettings, Explained]):
    def build(self) -> None:
        self.verdict, self.sentence = label(wrap=True, face=font(15, bold=True)), label(wrap=True)
        self.legend, self.grid = Legend(), Grid(widest=210)
        self.grid.verticalHeader().setDefaultSectionSize(px(28))
        self.set_stage((self.verdict, 0), (self.sentence, 0), (self.legend, 0), (self.grid, 1))

    def draw(self, view: Explained) -> None:
        found, target = view.explanation, view.target
        self.verdict.setText(f"{view.verdict}.")
        self.verdict.setVisible(bool(view.verdict))
        self.sentence.setText(found.sentence)
        has_colours = any(reason.favours is not None for reason in found.reasons)
        self.legend.show_keys(class_keys(target, target.values) if has_colours else [])
        show_reasons(self.grid, found.reasons, found.headings, target if has_colours else None)


PANEL = ExplainPanel
