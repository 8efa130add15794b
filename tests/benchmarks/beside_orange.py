"""Satsuma beside Orange. Usage, as root on Linux: beside_orange.py ORANGES_PYTHON

Orange calls home when it starts, so it runs with no network and a scratch home folder.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import window  # first, since it finds the support modules of the tests
from desktop import Desktop
from inputs import as_frame, best_of, classification, print_heading, print_row
from making import FULL_TREE

from satsuma.core import Table, TreeLearner, load_dataset
from satsuma.core.evaluate.chance import scores_of_random_splits
from satsuma.core.evaluate.ranking import score_features
from satsuma.core.evaluate.testing import Scheme, evaluate

WORK = {
    "tree": "Full tree, 100,000 × 20",
    "splits": "100 random splits of iris, and each one's accuracy",
    "scored": "The same with all of Test and Score's scores",
    "rank": "Rank, 100,000 × 20",
    "viewer": "Tree Viewer's first picture, full tree of 25,000 rows",
    "scatter": "Scatter Plot's first picture, 1,000,000 rows",
    "lesson": "Launch to the results of data, a tree and its predictions",
    "launch": "Launch to window",
}


def table(rows):
    return Table.from_frame(as_frame(*classification(rows)), "y")


def launch(desktop, command, title):
    """Seconds until the window shows, and MiB in use then and three seconds later."""
    started, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(
        command, env=desktop.env, cwd=desktop.home, stdout=quiet, stderr=quiet
    ) as app:
        try:
            search = ["xdotool", "search", "--onlyvisible", "--name", title]
            while (
                app.poll() is None
                and subprocess.run(search, env=desktop.env, stdout=quiet, stderr=quiet).returncode
            ):
                time.sleep(0.02)
            seconds = time.perf_counter() - started
            memory = [psutil.Process(app.pid).memory_info().rss / 2**20]
            time.sleep(3)
            memory.append(psutil.Process(app.pid).memory_info().rss / 2**20)
        finally:
            app.kill()
    time.sleep(0.5)
    return seconds, memory


def until_done(command, desktop):
    started = time.perf_counter()
    subprocess.run(
        command, env=desktop.env, cwd=desktop.home, capture_output=True, check=True, timeout=120
    )
    return time.perf_counter() - started


def main(python):
    home = Path(tempfile.mkdtemp())
    desktop, orange = Desktop(home), ["unshare", "-n", "env", "-u", "QT_API", python]
    try:
        script, offscreen = (
            Path(__file__).with_name("orange_side.py"),
            desktop.env | {"QT_QPA_PLATFORM": "offscreen"},
        )
        done = subprocess.run([*orange, script], env=offscreen, stdout=subprocess.PIPE, check=True)
        theirs = json.loads(done.stdout.splitlines()[-1])
        canvas = [*orange, "-m", "Orange.canvas", "--no-welcome", "--no-splash"]
        theirs["launch"], their_memory = min(launch(desktop, canvas, "Untitled") for _ in range(3))
        side = Path(__file__).with_name("orange_lesson.py")
        theirs["lesson"] = min(until_done([*orange, side], desktop) for _ in range(3))
        own = [sys.executable, Path(__file__).with_name("first_launch.py"), "compiled"]
        lesson = min(until_done(own, desktop) for _ in range(3))
        satsuma = [Path(sys.executable).with_name("satsuma")]
        started, memory = min(launch(desktop, satsuma, "Satsuma") for _ in range(3))
    finally:
        desktop.close()

    window.start()
    large, iris, scheme = (
        table(100_000),
        load_dataset("iris"),
        Scheme(method="random_sampling", repeats=100),
    )
    ours = {
        "tree": best_of(lambda: FULL_TREE.fit(large)),
        "splits": best_of(lambda: scores_of_random_splits(TreeLearner(), iris, 0.66, True, 0)),
        "scored": best_of(lambda: evaluate(scheme, iris, {"tree": ("", TreeLearner())}).scores),
        "rank": best_of(lambda: score_features(large)),
        "viewer": min(window.time_widget(home, "tree_viewer", table(25_000))[0] for _ in range(3)),
        "scatter": min(
            window.time_widget(home, "scatter_plot", table(1_000_000))[0] for _ in range(2)
        ),
        "lesson": lesson,
        "launch": started,
    }
    print_heading("Work", "Satsuma", "Orange", "Ratio")
    for key, name in WORK.items():
        print_row(name, ours[key], theirs[key], f"{theirs[key] / ours[key]:.1f}×")
    for when, mine, other in zip(
        ("then", "three seconds later"), memory, their_memory, strict=True
    ):
        print_row(f"Memory {when}", f"{mine:.0f} MiB", f"{other:.0f} MiB", f"{other / mine:.1f}×")


if __name__ == "__main__":
    main(sys.argv[1])
