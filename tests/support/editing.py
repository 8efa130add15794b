"""Random edits in a window, made while its nodes are at work.

For a long run: editing.py EDITS [SEED]. It uses a real screen if there is one.
"""

import gc
import json
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
from driving import KEYS, LEFT, Driver, surface
from PySide6.QtCore import QEvent, QPoint, QTimer
from PySide6.QtGui import QDrag
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QWidget

from satsuma.app.application import make_application
from satsuma.app.headless import as_json, run_with_progress
from satsuma.core import Table
from satsuma.core.data.datasets import catalogue
from satsuma.core.graph import edits
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.file import read_workflow
from satsuma.core.graph.linking import links_from
from satsuma.core.graph.workflow import Workflow
from satsuma.core.settings import form_of
from satsuma.core.workers import hide_library_warnings

MOST_NODES = 14
QUICK = {
    "trees": 5,
    "epochs": 4,
    "permutations": 3,
    "resamples": 5,
    "repeats": 3,
    "rows": 150,
    "features": 6,
    "degree": 3,
}
SLOW = {"leave_one_out", "luck", "rare", "titanic"}
WEIGHTS = {
    "add": 5,
    "link": 9,
    "unlink": 1,
    "set": 9,
    "select": 5,
    "show": 3,
    "delete": 2,
    "undo": 3,
    "redo": 2,
    "save": 0.5,
    "reopen": 0.15,
    "wait": 1,
}


def comparable(states):
    """All that a user sees of each node, and every table that it sends."""
    report = json.loads(
        as_json(states),
        object_hook=lambda facts: {k: v for k, v in facts.items() if not k.endswith("_time")},
    )
    return {
        node: (
            report[node],
            state.result.caption,
            {p: v for p, v in state.result.outputs.items() if isinstance(v, Table)},
        )
        for node, state in states.items()
    }


class Editor:
    def __init__(self, driver, seed, folder):
        self.driver, self.document, self.random = driver, driver.document, random.Random(seed)
        self.path, self.start, self.counts = folder / "random.workflow", Workflow(), Counter()
        self.widgets = self.document.widgets

    def make_edits(self, count):
        for name in self.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count):
            nodes = list(self.document.workflow.nodes)
            self.counts["in flight"] += not self.document.runner.wait(0)
            getattr(self, name if nodes else "add")(self.random.choice(nodes) if nodes else None)
            self.counts[name] += 1
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            for node in self.document.workflow.nodes:
                assert not (
                    faults := [m.details for m in self.document.messages_of(node) if m.details]
                ), faults[0]

    def check(self):
        self.save(None)
        self.driver.settle()
        self.document.publish_states()
        flow = read_workflow(self.path, self.widgets)[0]
        assert flow == self.document.workflow
        fresh, shown = (
            comparable(run_with_progress(flow, self.widgets)),
            comparable(self.document.states),
        )
        for node in flow.nodes:
            assert shown[node] == fresh[node], (node, shown[node], fresh[node], self.path)
        self.counts["nodes compared"] += len(fresh)
        self.counts["with a result"] += sum(one[0]["status"] == "ok" for one in fresh.values())
        steps = 0
        while self.document.history.undo_label:
            self.document.undo()
            steps += 1
        assert self.document.workflow == self.start
        assert self.driver.scene.nodes.keys() == self.start.nodes.keys()
        assert len(self.driver.scene.links) == len(self.start.links)
        for _ in range(steps):
            self.document.redo()
        assert self.document.workflow == flow

    def add(self, node):
        if len(self.document.workflow.nodes) >= MOST_NODES:
            return self.delete(node)
        usual = ["datasets", "generate_data", "tree"] * (8 if node else 500)
        widget = self.random.choice([*self.widgets, *usual])
        self.driver.canvas.add_widget(widget)
        new = list(self.document.workflow.nodes)[-1]
        if slow := {
            k: v for k, v in QUICK.items() if type(self.driver.settings(new).get(k)) is int
        }:
            self.document.set_settings(new, slow)
        for _ in self.widgets[widget].inputs:
            self.link(new)
        return None

    def link(self, node):
        flow = self.document.workflow
        if links := [
            one for other in flow.nodes for one in links_from(flow, self.widgets, other, node)
        ]:
            link = self.random.choice(links)
            self.document.edit("Link", lambda flow: edits.add_link(flow, link, self.widgets))

    def unlink(self, node):
        for link in self.document.workflow.links_into(node)[:1]:
            self.driver.scene.select(Parts(links=[link.key]))
            commands = self.driver.canvas.commands
            self.random.choice([commands.delete, commands.toggle_links])()

    def set(self, node):
        widget, choices = self.document.widget_of(node), self.document.state_of(node).result.choices
        options = [("name", name) for name in catalogue()] * (widget.id == "datasets")
        for name, schema in widget.settings.model_json_schema().get("properties", {}).items():
            form, values = form_of(widget.settings.model_fields[name]), [*schema.get("enum", ())]
            values += [True, False] * (schema.get("type") == "boolean")
            values += (
                list(choices[name].options)
                if name in choices and schema.get("type") != "array"
                else []
            )
            if form and form.slider:
                high = min(form.slider[1], QUICK.get(name, 30))
                low = min(form.slider[0], high)
                is_whole = "integer" in str(schema)
                values += [
                    self.random.randint(low, high) if is_whole else self.random.uniform(low, high)
                ] * 3
                values += [-7, None]
            values += [self.random.randrange(9)] * (name == "seed")
            options += [(name, value) for value in values]
        if options := [(name, value) for name, value in options if value not in SLOW]:
            self.document.set_settings(node, dict([self.random.choice(options)]))

    def show(self, node):
        panels = self.driver.window.panels
        if len(panels.windows) > 1:
            panels.close_windows()
        self.random.choice([panels.show_node] * 4 + [panels.pop_out])(node)

    def select(self, node):
        """A click or a drag somewhere in the node's view."""
        self.driver.window.panels.close_windows()
        self.driver.window.panels.show_node(node)
        QApplication.processEvents()
        stage = self.driver.window.panels.docked.panel.stage
        parts = [one for one in stage.findChildren(QWidget) if is_a_view(one)] if stage else []
        if not parts:
            return
        view, keys = (
            surface(self.random.choice(parts)),
            KEYS[self.random.choice(["", "", "ctrl", "shift"])],
        )
        start, end = (
            QPoint(*(self.random.randrange(max(side, 1)) for side in view.size().toTuple()))
            for _ in range(2)
        )
        end = self.random.choice([start, end])
        QTimer.singleShot(20, QDrag.cancel)  # X would wait for a real button to be let go
        QTest.mousePress(view, LEFT, keys, start)
        QTest.mouseMove(view, end)
        QTest.mouseRelease(view, LEFT, keys, end)
        if popup := QApplication.activePopupWidget():
            popup.close()

    def delete(self, node):
        self.driver.scene.select(Parts(nodes=[node]))
        self.driver.canvas.commands.delete()

    def undo(self, node):
        self.driver.window.commands["undo"].trigger()

    def redo(self, node):
        self.driver.window.commands["redo"].trigger()

    def save(self, node):
        self.document.save(self.path, self.driver.window.view())

    def reopen(self, node):
        self.check()
        self.driver.window.files.open(self.path)
        self.start = self.document.workflow

    def wait(self, node):
        self.driver.settle()


def is_a_view(part):
    is_a_table = isinstance(part, QAbstractItemView) and not isinstance(part, QHeaderView)
    draws = type(part).__name__.endswith(("Plot", "Area")) and type(part).__module__.startswith(
        "satsuma"
    )
    return part.isVisible() and (is_a_table or draws)


def long_run(edits_to_make, seed=0):
    hide_library_warnings()
    make_application("light")
    folder, raised, started = Path(tempfile.mkdtemp()), [], time.monotonic()
    sys.excepthook = lambda *fault: (raised.append(fault), sys.__excepthook__(*fault))
    editor = Editor(Driver(folder), seed, folder)
    for done in range(500, edits_to_make + 1, 500):
        editor.make_edits(500)
        editor.check()
        editor.driver.settle()
        gc.collect()
        memory = psutil.Process().memory_info().rss >> 20
        objects, widgets = len(gc.get_objects()), len(QApplication.allWidgets())
        seconds = time.monotonic() - started
        print(f"{done} edits, {seconds:.0f} s, {memory} MiB, {objects=}, {widgets=}", flush=True)
    print(dict(editor.counts), f"{len(raised)} exceptions")


if __name__ == "__main__":
    long_run(*map(int, sys.argv[1:]))
