"""How long each panel takes to show and to follow a gesture, and the longest stall meanwhile."""

import os
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
from inputs import as_frame, best_of, classification, print_heading, print_row
from sklearn.datasets import make_moons

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from driving import Driver
from making import NO_LIMITS, with_sources, workflow
from PySide6.QtCore import QEventLoop, QTimer

from satsuma.app.application import make_application
from satsuma.app.launch import load_ahead
from satsuma.core import Table
from satsuma.core.graph import edits

MODEL = ("d.data t.data", "d.data p.data", "t.model p.models")
LINKS = {
    "tree_viewer": ("d.data t.data", "t.model it.tree"),
    "test_and_score": ("d.data it.data", "t.learner it.learners"),
    "predictions": ("d.data t.data", "d.data it.data", "t.model it.models"),
    "confusion_matrix": (*MODEL, "p.results it.results"),
}
AXES = {"x": {"column": "x0"}, "y": {"column": "x1"}}
EDITS = {
    "data_table": {"sort_by": "x3"},
    "column_statistics": {"color": ""},
    "create_instance": {"values": {"x0": 1}},
    "select_columns": {"roles": {"x0": "meta"}},
    "select_rows": {"conditions": [{"column": "x0", "value": "0"}]},
    "edit_columns": {"columns": {"y": {"categories": {"0": "1"}}}},
    "formula": {"formula": "x0 * x1 + log(abs(x2))"},
    "preprocess": {"steps": [{"step": "impute"}, {"step": "scale"}]},
    "concatenate": {"source": True},
    "add_noise": {"blank": 0.1},
    "data_sampler": {"seed": 1},
    "randomize": {"seed": 1},
    "rank": {"keep": 2},
    "scatter_plot": {"selection": [{**AXES, "points": [[0, 0], [3, 1], [1, 3]]}]},
    "distributions": {"bins": 30},
    "box_plot": {"column": "x3"},
    "tree_viewer": {"selection": [[1, 0]]},
    "tree": {"max_depth": 4},
    "test_and_score": {"chart": "auc"},
    "predictions": {"sort_by": "x3"},
    "confusion_matrix": {"selection": [["0", "1"]]},
}


def until_shown(driver, action):
    """The seconds until the dock has painted the result, and the longest stall on the way."""
    loop, timer, beats = QEventLoop(), QTimer(interval=1), [time.perf_counter()]

    def beat():
        if driver.document.runner.wait(0):
            driver.document.publish_states()
            docked = driver.window.panels.docked
            if not docked.is_drawing:
                docked.repaint()
                loop.quit()
        beats.append(time.perf_counter())

    timer.timeout.connect(beat)
    action()
    beats.append(time.perf_counter())
    timer.start()
    loop.exec()
    return beats[-1] - beats[0], max(b - a for a, b in pairwise(beats))


def time_widget(folder, widget, table):
    widgets = with_sources(given=table)
    links = LINKS.get(widget, ("d.data it.data",))
    flow = workflow(
        *links, widgets=widgets, d="given", t=("tree", NO_LIMITS), p="predictions", it=widget
    )
    driver = Driver(folder, edits.remove(flow, edits.Parts(nodes=["it"])), widgets)

    def add():
        driver.document.edit("Add", lambda _: flow)
        driver.window.panels.show_node("it")

    first, stall = until_shown(driver, add)
    then, later_stall = until_shown(
        driver, lambda: driver.document.set_settings("it", EDITS[widget])
    )
    driver.close()
    return first, then, max(stall, later_stall)


def time_slider(folder):
    links = "d.data s.data", "t.learner s.learners", "s.results m.results"
    driver = Driver(
        folder, workflow(*links, d="datasets", t="tree", s="test_and_score", m="confusion_matrix")
    )
    driver.dock("m")
    times = sorted(
        until_shown(
            driver, lambda n=n: driver.document.set_settings("t", {"max_depth": n % 4 + 1})
        )[0]
        for n in range(21)
    )
    driver.close()
    return times[10]


def time_boundary(folder, learner, setting, values):
    """The median and the slowest frame, as a slider goes over those values."""
    painted = generated_points()
    flow = workflow(
        "p.data b.data",
        "l.learner b.learners",
        p=("paint_data", painted),
        l=learner,
        b="decision_boundary",
    )
    driver = Driver(folder, flow)
    driver.dock("b")
    times = sorted(
        until_shown(driver, lambda n=n: driver.document.set_settings("l", {setting: n}))[0]
        for n in values
    )
    driver.close()
    return times[len(times) // 2], times[-1]


def generated_points():
    x, y = make_moons(300, noise=0.3, random_state=0)
    x = (x - x.min(axis=0)) / np.ptp(x, axis=0)
    return {"points": [[*at, "AB"[label]] for at, label in zip(x.tolist(), y, strict=True)]}


def time_scrolling(folder, table):
    widgets = with_sources(given=table)
    flow = workflow("d.data it.data", widgets=widgets, d="given", it="data_table")
    driver = Driver(folder, flow, widgets)
    rows, times = driver.dock("it").rows, []
    for place in range(0, len(table), len(table) // 50):
        started = time.perf_counter()
        rows.verticalScrollBar().setValue(place)
        rows.repaint()
        times.append(time.perf_counter() - started)
    driver.close()
    return max(times)


def time_large_canvas(folder):
    nodes = {f"n{at}": "randomize" for at in range(300)}
    driver = Driver(
        folder, workflow(*(f"n{at // 3}.data n{at}.data" for at in range(1, 300)), **nodes)
    )
    start = driver.spot("n1")

    def drag():
        driver.drag(driver.canvas, start, (start.x() + 30, start.y() + 30), release=False)
        driver.canvas.viewport().repaint()
        driver.keys("Esc")

    seconds = best_of(drag)
    driver.close()
    return seconds


def start():
    make_application("light")
    load_ahead()


def main():
    start()
    folder = Path(tempfile.mkdtemp())
    print(
        f"A Tree slider to a repainted Confusion Matrix, iris: {time_slider(folder) * 1000:.0f} ms"
    )
    print(f"A short drag of one of 300 nodes: {time_large_canvas(folder) * 1000:.0f} ms")
    print_heading("A boundary of 300 painted points follows", "Median frame", "Slowest")
    print_row("A tree's depth, 1 to 25", *time_boundary(folder, "tree", "max_depth", range(1, 26)))
    print_row("kNN's k, 1 to 30", *time_boundary(folder, "knn", "k", range(1, 31)))
    for rows in map(int, sys.argv[1:] or (1_000, 100_000, 1_000_000)):
        table = Table.from_frame(as_frame(*classification(rows)), "y")
        print_heading(f"{rows:,} × 20", "First picture", "An edit", "Longest stall")
        for widget in EDITS:
            print_row(widget, *time_widget(folder, widget, table))
        print(f"\nThe slowest jump of Data Table: {time_scrolling(folder, table) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
