"""The data that both sides of a benchmark get."""

import time

import numpy as np
import pandas as pd
from sklearn.datasets import make_classification


def classification(rows, features=20, classes=3):
    x, y = make_classification(
        rows, features, n_informative=10, n_classes=classes, flip_y=0.05, random_state=0
    )
    return x, y


def as_frame(x, y, are_classes=True):
    frame = pd.DataFrame(x).add_prefix("x")
    return frame.assign(y=pd.Categorical(y) if are_classes else y)


def best_of(work, budget=2.0, most=25):
    """The shortest of as many runs as fit in the budget, in seconds."""
    times = []
    while len(times) < most and sum(times) < budget:
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return float(np.min(times))


def print_row(*cells):
    shown = [f"{cell * 1000:,.1f} ms" if isinstance(cell, float) else cell for cell in cells]
    print("| " + " | ".join(shown) + " |", flush=True)


def print_heading(*cells):
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
