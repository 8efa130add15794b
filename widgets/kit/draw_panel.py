"""The panel of a widget that draws at random."""

from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import label
from satsuma.widgets.random_draw import DrawSettings


class DrawPanel(Panel[DrawSettings, None]):
    button_text = ""

    def build(self) -> None:
        tip = "Draws again. For a different draw, switch Replicable off or change the seed."
        self.add_button(self.button_text, "dice-5-outline", tip, self._draw_again)
        self._same = label("Replicable is on, so that was the same draw again.", "muted", wrap=True)
        self.add_note(self._same)

    def _draw_again(self) -> None:
        self.edit(seed=self.settings.next_seed())
        self._same.setVisible(self.settings.replicable)

    def settings_changed(self) -> None:
        self._same.hide()
