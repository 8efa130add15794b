from satsuma.widgets.kit.preview_panel import PreviewPanel

PANEL = PreviewPanel
