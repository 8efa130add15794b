import math
from typing import Annotated

from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.data.shuffle import shuffle_columns
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form
from satsuma.widgets.random_draw import DrawSettings


class RandomizeSettings(DrawSettings):
    target: Annotated[bool, Form()] = Field(
        True,
        title="Shuffle the target",
        description="Rows swap their targets, so that the features no longer predict them.",
    )
    features: Annotated[bool, Form()] = Field(
        False, title="Shuffle the features", description="Each feature is shuffled on its own."
    )
    fraction: Annotated[float, Form(slider=(0, 1), percent=True)] = Field(
        1.0, ge=0, le=1, title="Share of the rows", description="The other rows stay as they are."
    )


def run(settings: RandomizeSettings, data: Table) -> Result:
    names, messages = [], []
    if settings.target and data.target:
        names.append(data.target.name)
    elif settings.target:
        messages.append(Message("The data have no target to shuffle."))
    if settings.features:
        names += [feature.name for feature in data.features]
    rows = math.floor(round(len(data) * settings.fraction, 6)) if names else 0
    return Result(
        caption=f"{text.counted(rows, 'row')} shuffled",
        summary={"rows": len(data), "shuffled_rows": rows},
        outputs={"data": shuffle_columns(data, names, rows, settings.seed)},
        messages=messages,
    )


WIDGET = Widget(
    id="randomize",
    name="Randomize",
    category="transform",
    icon="shuffle-variant",
    description="Shuffle the target or the features, to leave nothing that could be learnt.",
    keywords="permute noise randomise",
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=RandomizeSettings,
    run=run,
)
