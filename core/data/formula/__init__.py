"""Formulas over columns. They are parsed and walked, and never run as code."""
