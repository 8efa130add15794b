"""The first-ever launch, with nothing compiled, straight into a lesson.

With the argument "compiled", any later launch.
"""

import os
import sys
import tempfile
import time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if IS_FIRST := sys.argv[1:] != ["compiled"]:
    os.environ["NUMBA_CACHE_DIR"] = tempfile.mkdtemp()
os.environ["XDG_CONFIG_HOME"] = tempfile.mkdtemp()
STARTED = time.perf_counter()

from PySide6.QtCore import QTimer  # noqa: E402

from satsuma.app import cli, launch  # noqa: E402


class TimedWindow(launch.MainWindow):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.last, self.stall, self.said = None, 0.0, set()
        self.pulse = QTimer(self, interval=10)
        self.pulse.timeout.connect(self.beat)
        self.pulse.start()

    def beat(self):
        if IS_FIRST:  # to feel any stall; beside a peer, it would be work that only we do
            self.canvas.viewport().repaint()
        now = time.perf_counter()
        if self.last is None:
            print(f"Window after {now - STARTED:.2f} s")
        self.last, self.stall = now, max(self.stall, now - (self.last or now))
        self.said.add(self.document.state_of("tree").activity)
        if self.document.runner.wait(0):
            print(f"Results after {now - STARTED:.2f} s; longest stall {self.stall * 1000:.0f} ms")
            print("Meanwhile the node said:", *self.said)
            self.pulse.stop()
            self.close()


launch.MainWindow = TimedWindow
cli.main(["how-to-cheat"])
