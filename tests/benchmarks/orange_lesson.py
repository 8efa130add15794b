"""Runs in Orange's own Python: opens File, Tree and Predictions, and ends at their results."""

import os
import tempfile
from pathlib import Path

from AnyQt.QtCore import QTimer
from AnyQt.QtWidgets import QApplication
from Orange.canvas.__main__ import OMain

WIDGETS = (
    "data.owfile.OWFile",
    "model.owtree.OWTreeLearner",
    "evaluate.owpredictions.OWPredictions",
)
LINKS = ((0, 1, "Data", "Data"), (0, 2, "Data", "Data"), (1, 2, "Model", "Predictors"))
nodes = "".join(
    f'<node id="{at}" name="n" title="n{at}"'
    f' qualified_name="Orange.widgets.{name}" project_name="Orange3" position="({at}00.0, 0.0)"/>'
    for at, name in enumerate(WIDGETS)
)
links = "".join(
    f'<link id="{at}" source_node_id="{a}" sink_node_id="{b}"'
    f' source_channel="{out}" sink_channel="{into}" enabled="true"/>'
    for at, (a, b, out, into) in enumerate(LINKS)
)
path = Path(tempfile.mkdtemp()) / "lesson.ows"
path.write_text(f'<scheme version="2.0"><nodes>{nodes}</nodes><links>{links}</links></scheme>')


def look():
    for widget in QApplication.topLevelWidgets():
        if any(getattr(slot, "results", None) for slot in getattr(widget, "predictors", ())):
            os._exit(0)


class Timed(OMain):
    def setup_application(self):
        super().setup_application()
        self.timer = QTimer(interval=10, timeout=look)
        self.timer.start()


Timed().run(["orange", "--no-welcome", "--no-splash", str(path)])
