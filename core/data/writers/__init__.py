"""Writing a table in a format that reads back the same."""
