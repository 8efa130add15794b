"""The random forest, grown by the tree's kernel."""
