"""What the widgets that draw a model over two features share."""

from typing import Annotated

from pydantic import Field

from satsuma.core import SatsumaError, Table
from satsuma.core.graph.result import Chooser
from satsuma.core.settings import Form, Settings
from satsuma.widgets.columns import MOST_GROUPS, likeliest, names_of


class PlaneSettings(Settings):
    x: Annotated[str | None, Form()] = Field(
        None, title="Across (x)", description="A numeric feature."
    )
    y: Annotated[str | None, Form()] = Field(
        None, title="Up (y)", description="Another. A numeric target takes its place."
    )


def why_not_drawn(data: Table) -> str:
    target, count = data.require_target(), sum(f.is_continuous for f in data.features)
    if count < 1 + target.is_categorical:
        needed = "two numeric features" if target.is_categorical else "a numeric feature"
        return f"The picture needs {needed}, and the data have {count}."
    if len(target.values) > MOST_GROUPS:
        return f"The picture takes up to {MOST_GROUPS} classes, not {len(target.values):,}."
    return ""


def choose_axes(data: Table, settings: PlaneSettings, chooser: Chooser) -> tuple[str, str]:
    if reason := why_not_drawn(data):
        raise SatsumaError(reason)
    target, numeric = data.require_target(), [f for f in data.features if f.is_continuous]
    free = [f for f in numeric if f.name != settings.y or target.is_continuous] or numeric
    x = chooser.choose("x", settings.x, names_of(numeric), *likeliest(data, free, 1))
    if target.is_continuous:
        return x, target.name
    others = [feature for feature in numeric if feature.name != x]
    wanted = None if settings.y == x else settings.y
    return x, chooser.choose("y", wanted, names_of(others), *likeliest(data, others, 1))
