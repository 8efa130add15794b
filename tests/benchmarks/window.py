"""How long each panel takes to show and to follow a gesture, and the longest stall meanwhile."""

import contextlib
import os
import sys
import tempfile
import time
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np
import psutil
from inputs import as_frame, best_of, classification, print_heading, print_row
from sklearn.datasets import make_moons

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from driving import Driver
from making import NO_LIMITS, with_sources, workflow
from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from satsuma.app.application import make_application
from satsuma.app.launch import load_ahead
from satsuma.core import ForestModel, Learner, Model, Results, Table, text, write_table
from satsuma.core.graph import edits
from satsuma.core.workers import hide_library_warnings
from satsuma.widgets import all_widgets

SOURCES = {
    Table: "d.data",
    Learner: "recipe.learner",
    ForestModel: "forest.model",
    Model: "t.model",
    Results: "p.results",
}
UPSTREAM = ("d.data t.data", "d.data p.data", "t.model p.models", "d.data forest.data")
LONGEST_WAIT = 12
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
    "decision_boundary": {"x": "x3"},
    "split_explorer": {"feature": "x3", "threshold": 1},
    "pythagorean_tree": {"selection": [[1]]},
    "pythagorean_forest": {"tree": 2},
    "explain": {"about": "row"},
    "roc": {"threshold": 0.3},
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


def until_shown(driver, action, patience=600):
    """The seconds until the dock has painted the result, and the longest stall on the way."""
    loop, timer, beats = QEventLoop(), QTimer(interval=1), [time.perf_counter()]

    def beat():
        if driver.document.runner.wait(0):
            driver.document.publish_states()
            docked = driver.window.panels.docked
            if not docked.is_drawing:
                docked.repaint()
                loop.quit()
        elif beats[-1] - beats[0] > patience:
            loop.quit()
        beats.append(time.perf_counter())

    timer.timeout.connect(beat)
    action()
    beats.append(time.perf_counter())
    timer.start()
    loop.exec()
    return beats[-1] - beats[0], max(b - a for a, b in pairwise(beats))


def fed(widget, table):
    """A workflow in which the table reaches the node "it", and the widgets for it."""
    widgets, settings = with_sources(given=table), {}
    ports = [port for port in widgets[widget].inputs if port.required or port.name == "data"]
    links = [
        f"{next(s for kind, s in SOURCES.items() if issubclass(p.type, kind))} it.{p.name}"
        for p in ports
    ]
    for link in reversed(UPSTREAM):
        links += [link] * any(one.startswith(link.split()[1].split(".")[0] + ".") for one in links)
    if widget == "generate_data":
        settings = {"rows": len(table)}
    elif widget == "file":
        write_table(table, path := Path(tempfile.mkdtemp()) / "data.csv", mark_columns=False)
        settings = {"path": str(path)}
    trees = {
        "t": ("tree", NO_LIMITS),
        "recipe": ("tree", NO_LIMITS),
        "forest": ("random_forest", {"trees": 12}),
    }
    return workflow(
        *links, widgets=widgets, d="given", p="predictions", **trees, it=(widget, settings)
    ), widgets


def time_widget(folder, widget, table):
    """To its first picture, an edit, and the longest stall. What takes too long is cancelled."""
    flow, widgets = fed(widget, table)
    driver = Driver(folder, edits.remove(flow, edits.Parts(nodes=["it"])), widgets)

    def add():
        driver.document.edit("Add", lambda _: flow)
        driver.window.panels.show_node("it")

    first, stall = until_shown(driver, add, LONGEST_WAIT)
    state, then, later_stall = driver.document.state_of("it"), "", 0
    if state.status.is_stale:
        first = f"over {LONGEST_WAIT} s: {state.activity or text.percent(state.progress or 0)}"
        then = f"stopped in {time_to_stop(driver.document.undo) * 1000:.0f} ms"
    elif state.status == "error":
        first = state.result.messages[0].text
    elif widget in EDITS:
        then, later_stall = until_shown(
            driver, lambda: driver.document.set_settings("it", EDITS[widget])
        )
    driver.close()
    return first, then, max(stall, later_stall)


def time_to_stop(cancel):
    """Until this process and its children have let the cores go."""

    def busy():
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        with contextlib.suppress(psutil.NoSuchProcess):
            return sum(sum(process.cpu_times()[:2]) for process in processes)
        return 0

    started = time.perf_counter()
    cancel()
    while True:
        quiet_from, before = time.perf_counter(), busy()
        time.sleep(0.06)
        if abs(busy() - before) < 0.025:
            return quiet_from - started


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

    driver.drag(driver.canvas, start, (start.x() + 30, start.y() + 30), release=False)
    offsets = cycle(range(10, 60, 7))

    def move():
        QTest.mouseMove(driver.canvas.viewport(), start + QPoint(next(offsets), 20))
        QApplication.processEvents()

    seconds = median_of(move)
    driver.keys("Esc")
    driver.close()
    return seconds


def median_of(work):
    return float(np.median([best_of(work, most=1) for _ in range(15)]))


def time_gestures(folder, table):
    """A frame of a pan, and of a zoom, with the new image; a frame of a lasso; its selection."""
    flow, widgets = fed("scatter_plot", table)
    driver = Driver(folder, flow, widgets)
    plot, turns = driver.dock("it").plot, cycle((1.1, 1 / 1.1))

    def frame(change):
        change()
        plot.viewport().repaint()

    pan, zoom = (
        (lambda: plot.box.translateBy(x=next(turns) - 1)),
        (lambda: plot.box.scaleBy((next(turns),) * 2)),
    )
    times = [
        median_of(lambda: frame(pan)),
        median_of(lambda: frame(zoom)),
        until_shown(driver, pan)[0],
    ]
    plot.tool, corners = "lasso", cycle([(200, 200), (260, 150), (300, 260), (210, 280)])
    driver.drag(plot, (100, 100), next(corners), release=False)
    times.append(
        median_of(lambda: frame(lambda: QTest.mouseMove(plot.viewport(), QPoint(*next(corners)))))
    )
    driver.release(plot, (100, 100))
    driver.close()
    return times


def time_tree_frames(folder, table):
    flow, widgets = fed("tree_viewer", table)
    driver = Driver(folder, flow, widgets)
    area, turns = driver.dock("it").area, cycle((2,) * 7 + (1 / 128,))
    seconds = max(
        best_of(lambda: (area.zoom_by(next(turns)), area.repaint()), most=1) for _ in range(8)
    )
    nodes = area.cards.model.nodes
    driver.close()
    return nodes, seconds


def table_of(rows, has_classes=True):
    return Table.from_frame(as_frame(*classification(rows), has_classes), "y")


def start():
    make_application("light")
    hide_library_warnings()
    load_ahead()


def gestures(folder):
    print_heading("Gesture", "Time")
    print_row(
        "A Tree slider, through Test and Score, to a Confusion Matrix, on iris", time_slider(folder)
    )
    for name, *how in (
        ("a tree's depth, 1 to 25", "tree", "max_depth", range(1, 26)),
        ("kNN's k, 1 to 30", "knn", "k", range(1, 31)),
    ):
        median, slowest = time_boundary(folder, *how)
        print_row(
            f"A boundary of 300 painted points follows {name}",
            f"{median * 1000:.1f} ms; at worst {slowest * 1000:.0f}",
        )
    print_row("A frame of a drag among 300 nodes", time_large_canvas(folder))
    million = table_of(1_000_000)
    print_row("The slowest jump through a table of 1,000,000 rows", time_scrolling(folder, million))
    names = (
        "a frame of a pan",
        "a frame of a zoom",
        "the sharp image after either",
        "a frame of a lasso",
    )
    for name, seconds in zip(names, time_gestures(folder, million), strict=True):
        print_row(f"Scatter Plot of 1,000,000 rows: {name}", seconds)
    nodes, seconds = time_tree_frames(folder, million.take(slice(600_000)))
    print_row(f"The slowest frame of a zoom through a tree of {nodes:,} nodes", seconds)


def every_widget(folder, names):
    sizes = [int(name) for name in names if name.isdecimal()] or (1_000, 100_000, 1_000_000)
    widgets = [name for name in names if name in all_widgets()] or [
        w for w in all_widgets() if w not in ("datasets", "paint_data", "load_model")
    ]
    tables = [table_of(rows) for rows in sizes]
    print_heading("Widget", *(f"{rows:,} rows" for rows in sizes), "Then an edit", "Longest stall")
    for widget in widgets:
        is_regression = widget == "linear_regression"
        found = [
            time_widget(folder, widget, table_of(len(t), False) if is_regression else t)
            for t in tables
        ]
        print_row(
            f"`{widget}`", *(one[0] for one in found), found[-1][1], max(one[2] for one in found)
        )


def main(names):
    """Arguments narrow it down: "gestures", or widgets and numbers of rows."""
    start()
    folder = Path(tempfile.mkdtemp())
    if names in ([], ["gestures"]):
        gestures(folder)
    if names != ["gestures"]:
        every_widget(folder, names)


if __name__ == "__main__":
    main(sys.argv[1:])
