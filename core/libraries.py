"""Loading the slow libraries on first use, one at a time.

Two threads that enter SciPy or scikit-learn by different modules can each wait for the other.
Python then lets one go on with a half-made module, which stays broken for good.
"""

import functools
import importlib
import threading
from typing import Any

_turn = threading.RLock()


@functools.cache
def library(name: str) -> Any:
    with _turn:
        return importlib.import_module(name)
