"""What the widgets that sweep a learner's setting share."""

from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Learner, SatsumaError, Table, text
from satsuma.core.evaluate.sweeping import Dial, dials_of, values_for
from satsuma.core.graph.result import Chooser
from satsuma.core.settings import Form, Settings


class SweepSettings(Settings):
    setting: Annotated[str | None, Form(clears=("values", "marker"))] = Field(
        None, title="Setting", description="Unless chosen, the one that sets how closely it fits."
    )
    values: Annotated[tuple[float, ...], Field(max_length=200)] | None = Field(
        None, title="Values", description="Unless given, from too simple to too flexible."
    )
    marker: float | None = Field(None, title="Marker", description="Unless moved, at the best.")


class Sweep(NamedTuple):
    dial: Dial
    values: tuple[float, ...]

    @property
    def names(self) -> list[str]:
        return [text.number(value) for value in self.values]

    def in_script(self) -> range | tuple[float, ...]:
        run = range(int(self.values[0]), int(self.values[0]) + len(self.values))
        return run if self.dial.is_whole and self.values == tuple(run) else self.values

    def place_of(self, marker: float | None, best: int) -> int:
        return best if marker is None else int(np.abs(np.array(self.values) - marker).argmin())


def choose_sweep(settings: SweepSettings, learner: Learner, data: Table, chooser: Chooser) -> Sweep:
    if not (dials := dials_of(learner)):
        raise SatsumaError("This learner has no numeric setting to vary.")
    titles = {name: dial.title for name, dial in dials.items()}
    dial = dials[chooser.choose("setting", settings.setting, titles, next(iter(dials)))]
    given = settings.values if settings.setting in (None, dial.name) else None
    return Sweep(dial, values_for(learner, dial, data, given))
