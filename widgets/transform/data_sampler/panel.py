from satsuma.widgets.kit.draw_panel import DrawPanel


class SamplerPanel(DrawPanel):
    button_text = "Sample Data"


PANEL = SamplerPanel
