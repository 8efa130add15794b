"""Testing models, and scoring features."""
