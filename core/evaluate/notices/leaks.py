"""Test rows that had a part in training. These are certain, so they speak at any size."""

from collections.abc import Iterator

import numpy as np

from satsuma.core import text
from satsuma.core.data.changes import FittedStep
from satsuma.core.data.table import Table
from satsuma.core.evaluate.notices.notice import Notice, blaming_rows


def seen_in_training(train: Table, test: Table) -> Iterator[Notice]:
    if len(seen := test.ids[test.shares_rows_with(train)]):
        rows = f"{len(seen):,} of {text.counted(len(test), 'row')}"
        sentence = f"{rows} {'was' if len(seen) == 1 else 'were'} seen in training."
        yield Notice("seen", sentence, blaming_rows(lambda table: np.isin(seen, table.ids).any()))


def fitted_on_test_rows(steps: tuple[FittedStep, ...], test: Table) -> Iterator[Notice]:
    """`test` has only rows that the model itself was not trained on."""
    counts = {step: int(np.isin(test.ids, step.rows).sum()) for step in steps}
    if at_fault := [step for step, count in counts.items() if count]:
        names = text.listed(list(dict.fromkeys(step.name for step in at_fault)))
        rows = text.counted(max(counts.values()), "row")
        yield Notice(
            "prepared",
            f"{names} had already seen {rows} of the test.",
            blaming_rows(
                lambda table: any(
                    step in table.history or np.array_equal(step.rows, table.ids)
                    for step in at_fault
                )
            ),
        )
