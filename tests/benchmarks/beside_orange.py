"""Satsuma beside Orange. Usage, as root on Linux: beside_orange.py ORANGES_PYTHON

Orange calls home when it starts, so it runs with no network and a scratch home folder.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import window  # first, since it finds the support modules of the tests
from desktop import Desktop
from inputs import as_frame, best_of, classification, print_heading, print_row
from making import FULL_TREE

from satsuma.core import Table, TreeLearner, load_dataset
from satsuma.core.evaluate.ranking import score_features
from satsuma.core.evaluate.testing import Scheme, evaluate

WORK = {
    "tree": "Full tree, 100,000 × 20",
    "splits": "100 random splits of iris",
    "rank": "Rank, 100,000 × 20",
    "viewer": "Tree Viewer's first picture, full tree of 25,000 rows",
    "scatter": "Scatter Plot's first picture, 1,000,000 rows",
    "launch": "Launch to window",
}


def table(rows):
    return Table.from_frame(as_frame(*classification(rows)), "y")


def launch(desktop, command, title):
    """Seconds until the window shows, and MiB in use three seconds later."""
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
            time.sleep(3)
            pages = int(Path(f"/proc/{app.pid}/statm").read_text().split()[1])
        finally:
            app.kill()
    time.sleep(0.5)
    return seconds, pages * os.sysconf("SC_PAGESIZE") / 2**20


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
        "splits": best_of(lambda: evaluate(scheme, iris, {"tree": ("", TreeLearner())})),
        "rank": best_of(lambda: score_features(large)),
        "viewer": min(window.time_widget(home, "tree_viewer", table(25_000))[0] for _ in range(3)),
        "scatter": min(
            window.time_widget(home, "scatter_plot", table(1_000_000))[0] for _ in range(2)
        ),
        "launch": started,
    }
    print_heading("Work", "Satsuma", "Orange", "Ratio")
    for key, name in WORK.items():
        print_row(name, ours[key], theirs[key], f"{theirs[key] / ours[key]:.1f}×")
    print_row(
        "Memory after launch",
        f"{memory:.0f} MiB",
        f"{their_memory:.0f} MiB",
        f"{their_memory / memory:.1f}×",
    )


if __name__ == "__main__":
    main(sys.argv[1])
