from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.core.settings import Form, Settings

MOST_POINTS = 20_000
CLASSES = Column("class", Kind.CATEGORICAL, Role.TARGET, tuple("ABCDEFG"))
_TASKS = {"classes": "The class", "regression": "y, from x"}


class PaintSettings(Settings):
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


def run(settings: PaintSettings) -> Result:
    x, y = np.array([point[:2] for point in settings.points]).reshape(-1, 2).T
    if settings.predict == "regression":
        columns = [(Column("x"), x), (Column("y", role=Role.TARGET), y)]
    else:
        codes = np.array([CLASSES.values.index(point[2]) for point in settings.points], int)
        # Every class up to the last in use, so that each keeps its colour.
        values = CLASSES.values[: codes.max(initial=1) + 1]
        columns = [
            (Column("x"), x),
            (Column("y"), y),
            (Column("class", Kind.CATEGORICAL, Role.TARGET, values), codes),
        ]
    table = Table.from_columns(columns)
    return Result(
        caption=text.counted(len(table), "point"),
        summary={"rows": len(table)},
        outputs={"data": table if len(table) else None},
        view=table,
    )


WIDGET = Widget(
    id="paint_data",
    name="Paint Data",
    category="data",
    icon="brush-variant",
    description="Paint points of several classes, or a curve to fit.",
    keywords="draw brush sketch",
    priority=30,
    outputs=(Output("data", Table, when_empty="Paint some points in “{node}”."),),
    settings=PaintSettings,
    run=run,
)
