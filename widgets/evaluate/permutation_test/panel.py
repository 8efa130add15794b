from PySide6.QtGui import QColor

from satsuma.core import text
from satsuma.core.evaluate.chance import LEVEL
from satsuma.core.evaluate.scores import METRICS
from satsuma.widgets.evaluate.permutation_test.node import PermutationSettings, Tested
from satsuma.widgets.kit.histogram import draw_histograms
from satsuma.widgets.kit.legend import Key, Legend, line_key
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.plot import Plot
from satsuma.widgets.kit.theme import font, theme


class PermutationPanel(Panel[PermutationSettings, Tested]):
    def build(self) -> None:
        self.legend, self.plot, self.verdict = Legend(), Plot(), label(wrap=True, face=font(14))
        self.plot.box.setMouseEnabled(False, False)
        self.set_stage((self.legend, 0), (self.plot, 1), (self.verdict, 0))

    def draw(self, view: Tested) -> None:
        found, metric, grey = view.found, METRICS[view.metric], QColor(theme().faint)
        tallest = draw_histograms(self.plot, [(found.shuffled, grey)], [found.real])
        self.plot.add_lines([found.real, 0, found.real, tallest * 1.05], theme().accent, 3)
        self.plot.add_text(metric.show(found.real, 2), found.real, tallest * 1.05, (0.5, 1), True)
        self.plot.set_axis("bottom", f"cross-validated {metric.noun}")
        self.plot.set_axis("left", "shuffles", whole_numbers=True)
        self.legend.show_keys(
            [Key("shuffled targets", grey), line_key("real target", theme().accent)]
        )
        meaning = "is hard to put down to luck" if found.p_value < LEVEL else "could be luck"
        if found.as_good == 0 and found.p_value >= LEVEL:
            meaning = "needs more shuffles to be told from luck"
        self.verdict.setText(
            f"{found.as_good:,} of {text.counted(len(found.shuffled), 'shuffle')} did as well."
            f" The real score {meaning} ({text.p_value(found.p_value)})."
        )


PANEL = PermutationPanel
