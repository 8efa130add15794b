from typing import Annotated

import numpy as np
from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.data import noise
from satsuma.core.graph.result import Chooser, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Seed, Settings

_Share = Annotated[float, Form(slider=(0, 1), percent=True)]


class NoiseSettings(Settings):
    flip: _Share = Field(
        0.1,
        ge=0,
        le=1,
        title="Flip labels",
        description="That share of the rows gets another class, or another row's number.",
    )
    irrelevant: Annotated[int, Form(slider=(0, 100))] = Field(
        0,
        ge=0,
        le=100_000,
        title="Add irrelevant features",
        description="Random numbers, with mean 0 and deviation 1.",
    )
    blank: _Share = Field(
        0,
        ge=0,
        le=1,
        title="Blank out values",
        description="That share of each feature goes missing.",
    )
    shift: Annotated[float, Form(slider=(-3, 3), step=0.1)] = Field(
        0,
        ge=-1e6,
        le=1e6,
        title="Shift a feature",
        description="By so many of its standard deviations.",
    )
    shifted: Annotated[str | None, Form()] = Field(
        None, title="Feature to shift", description="Unless chosen, the first that is numeric."
    )
    seed: Annotated[Seed, Form()] = 0


def run(settings: NoiseSettings, data: Table) -> Result:
    # One stream each, so that moving one slider leaves the other noise as it is.
    for_labels, for_blanks, for_features = np.random.default_rng(settings.seed).spawn(3)
    chooser, flipped, done = Chooser(), 0, []
    numeric = [feature.name for feature in data.features if feature.is_continuous]
    shifted = chooser.choose(
        "shifted", settings.shifted, numeric, next(iter(numeric), ""), None if numeric else "None"
    )
    if settings.flip and data.target:
        data, flipped = noise.flip_labels(data, settings.flip, for_labels)
        done.append(f"{flipped:,} flipped")
    elif settings.flip:
        chooser.messages.append(Message("The data have no target, so no labels to flip."))
    if settings.shift and shifted:
        data = noise.shift(data, shifted, settings.shift)
        done.append(f"shift {text.number(settings.shift)}")
    elif settings.shift:
        chooser.messages.append(Message("The data have no numeric feature to shift."))
    if settings.blank:
        data = noise.blank_out(data, settings.blank, for_blanks)
        done.append(f"{text.percent(settings.blank)} blank")
    if settings.irrelevant:
        data = data.with_columns(
            noise.random_features(len(data), settings.irrelevant, for_features)
        )
        done.append(f"{settings.irrelevant:,} added")
    return Result(
        caption=" · ".join(done) or "No noise",
        summary={"rows": len(data), "features": len(data.features), "flipped_rows": flipped},
        outputs={"data": data},
        messages=chooser.messages,
        choices=chooser.choices,
    )


WIDGET = Widget(
    id="add_noise",
    name="Add Noise",
    category="transform",
    icon="blur",
    description="Spoil the data on purpose: wrong labels, useless features, gaps or a shift.",
    keywords="flip irrelevant missing drift corrupt",
    priority=55,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=NoiseSettings,
    run=run,
)
