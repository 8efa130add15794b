from satsuma.widgets.kit.draw_panel import DrawPanel


class RandomizePanel(DrawPanel):
    button_text = "Shuffle"


PANEL = RandomizePanel
