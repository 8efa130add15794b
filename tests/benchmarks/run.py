"""Every benchmark, beside each peer that is installed. It prints the tables of docs/performance.md.

A peer that needs an environment of its own is named by that environment's Python.
"""

import argparse
import subprocess
import sys
from pathlib import Path

PARTS = ("learning", "beside_orange", "first_launch", "headless", "window", "reading", "leaving")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of {', '.join(PARTS)}")
parser.add_argument("--orange", help="a Python that has Orange; needs root, for unshare")
parser.add_argument("--onedal", default=sys.executable, help="one that has scikit-learn-intelex")
options = parser.parse_args()
peers = {"learning": [options.onedal], "beside_orange": [options.orange]}
for part in options.parts:
    if all(arguments := peers.get(part, [])):
        subprocess.run(
            [sys.executable, Path(__file__).with_name(f"{part}.py"), *arguments], check=False
        )
