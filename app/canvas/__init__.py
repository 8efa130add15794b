"""The canvas: it draws the document, and turns gestures into edits of it."""
