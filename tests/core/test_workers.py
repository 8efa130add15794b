import subprocess
import sys

import psutil

LONG_FIT = """
import os, time
from satsuma.core.workers import in_a_process
in_a_process(lambda: (print(os.getpid(), flush=True), time.sleep(60)))
"""


def test_a_worker_ends_when_the_app_is_killed():
    command = [sys.executable, "-P", "-c", LONG_FIT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as app:
        worker = psutil.Process(int(app.stdout.readline()))
        assert worker.pid != app.pid
        app.kill()
        assert app.communicate(timeout=20)[0] == b""  # the worker holds the pipe while it lives
