"""Noticing when a score is not what it seems."""
