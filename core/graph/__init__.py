"""Widgets as declarations, workflows as values, and the runner that joins them."""
