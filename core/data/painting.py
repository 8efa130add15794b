"""Points that were painted by hand."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.table import Table
from satsuma.core.settings import Form, Settings

MOST_POINTS = 20_000
CLASSES = Column("class", Kind.CATEGORICAL, Role.TARGET, tuple("ABCDEFG"))
_TASKS = {"classes": "The class", "regression": "y, from x"}


class Painting(Settings):
    predict: Annotated[Literal["classes", "regression"], Form(labels=_TASKS)] = Field(
        "classes",
        title="The target is",
        description="For regression, the points' classes are left out.",
    )
    points: tuple[tuple[float, float, Literal["A", "B", "C", "D", "E", "F", "G"]], ...] = Field(
        (),
        max_length=MOST_POINTS,
        title="Points",
        description="Each is x and y, from 0 to 1, and a class.",
    )

    def to_table(self) -> Table:
        x, y = np.array([point[:2] for point in self.points]).reshape(-1, 2).T
        if self.predict == "regression":
            columns = [(Column("x"), x), (Column("y", role=Role.TARGET), y)]
        else:
            codes = np.array([CLASSES.values.index(point[2]) for point in self.points], int)
            # Every class up to the last in use, so that each keeps its colour.
            values = CLASSES.values[: codes.max(initial=1) + 1]
            columns = [
                (Column("x"), x),
                (Column("y"), y),
                (Column("class", Kind.CATEGORICAL, Role.TARGET, values), codes),
            ]
        return Table.from_columns(columns)
