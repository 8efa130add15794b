"""A private X server, on which the app is used with the mouse and the keys alone."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

TOOLS = ("Xvfb", "xdotool", "openbox")
AVAILABLE = all(map(shutil.which, TOOLS))


class Desktop:
    def __init__(self, home, size="1280x720"):
        self.home, self.app = home, None
        self.report, self.log = home / "seen.json", home / "app.log"
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.env = {
            **os.environ,
            "DISPLAY": f":{int(self.server.stdout.readline())}",
            "QT_QPA_PLATFORM": "xcb",
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home / "config"),
        }
        quiet = subprocess.DEVNULL
        self.manager = subprocess.Popen(["openbox"], env=self.env, stdout=quiet, stderr=quiet)

    def close(self):
        for process in filter(None, (self.app, self.manager, self.server)):
            process.terminate()
            process.communicate()

    def start(self, *arguments):
        self.report.unlink(missing_ok=True)
        script = Path(__file__).with_name("observed_app.py")
        with self.log.open("a") as log:
            command = [sys.executable, script, self.report, *arguments]
            self.app = subprocess.Popen(command, env=self.env, cwd=self.home, stderr=log)
        self.until(lambda seen: "Satsuma" in seen["active"])
        time.sleep(0.3)

    def until(self, condition, seconds=60):
        """Wait until a condition on what is on screen is true, and return its value."""
        deadline, seen = time.monotonic() + seconds, None
        while time.monotonic() < deadline and self.app.poll() is None:
            try:
                seen = json.loads(self.report.read_text())
                if value := condition(seen):
                    return value
            except (FileNotFoundError, KeyError):
                pass
            time.sleep(0.02)
        raise AssertionError(f"It never showed.\n{seen}\n{self.log.read_text()}")

    def fresh(self):
        """What is on screen once all the input so far has been handled."""
        for _ in range(2):
            self.report.unlink(missing_ok=True)
            seen = self.until(lambda seen: seen)
        return seen

    def captions(self):
        """The cards' results, once no node is at work."""
        time.sleep(0.2)  # brief work is never shown as work
        self.fresh()
        self.until(lambda s: not {"queued", "running"} & {n["status"] for n in s["nodes"].values()})
        return {name: node["caption"] for name, node in self.fresh()["nodes"].items()}

    def control(self, name, across=0.5, down=0.5):
        self.fresh()
        left, top, width, height = self.until(lambda seen: seen["controls"][name], 10)
        return round(left + width * across), round(top + height * down)

    def node(self, name):
        self.fresh()
        return self.until(lambda seen: seen["nodes"][name], 10)

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)
        self.fresh()

    def click(self, at, times=1, button=1):
        self.do("mousemove", *at, "click", "--repeat", times, "--delay", 60, button)

    def drag(self, start, end, release=True):
        steps = [
            [round(a + (b - a) * step / 6) for a, b in zip(start, end, strict=True)]
            for step in range(1, 7)
        ]
        moves = [word for at in steps for word in ("mousemove", *at, "sleep", 0.03)]
        self.do("mousemove", *start, "mousedown", 1, "sleep", 0.03, *moves)
        if release:
            self.do("mouseup", 1)

    def keys(self, *keys):
        self.do("key", *keys)

    def type(self, words):
        self.do("type", "--", words)

    def quit(self):
        subprocess.run(["xdotool", "key", "ctrl+q"], env=self.env, check=True)
        return self.app.wait(10)
