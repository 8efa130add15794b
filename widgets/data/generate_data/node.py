from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.data.generators import SHAPES, Recipe
from satsuma.core.graph.result import Choice, Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.core.settings import Form, Seed, Settings
from satsuma.widgets.points import plain_scatter

_Shape = Literal[
    "moons", "circles", "xor", "blobs", "spirals", "curve", "noise",
    "bars_less", "bars_equal", "bars_sum", "rare", "students",
]  # fmt: skip
_TITLES = {name: shape.title for name, shape in SHAPES.items()}
_WHEN_NOISY = {"shape": tuple(SHAPES.keys() - {"noise"})}


class GenerateSettings(Settings):
    shape: Annotated[_Shape, Form(labels=_TITLES, clears=("rows", "noise"))] = Field(
        "moons", title="Shape", description="What kind of table to make."
    )
    rows: Annotated[int | None, Form(slider=(10, 10_000), logarithmic=True)] = Field(
        None, ge=1, le=10_000_000, title="Rows", description="Unless chosen, what suits the shape."
    )
    noise: Annotated[float | None, Form(slider=(0, 1), step=0.01, only_if=_WHEN_NOISY)] = Field(
        None, ge=0, le=100, title="Noise", description="How far the rows stray from the true rule."
    )
    classes: Annotated[int, Form(slider=(2, 7), only_if={"shape": ("blobs",)})] = Field(
        3, ge=2, le=7, title="Classes", description="One cloud each."
    )
    features: Annotated[
        int, Form(slider=(2, 5_000), logarithmic=True, only_if={"shape": ("noise",)})
    ] = Field(
        1_000, ge=1, le=100_000, title="Features", description="The more, the more seem to matter."
    )
    seed: Annotated[Seed, Form()] = 0


def run(settings: GenerateSettings) -> Result:
    shape = SHAPES[settings.shape]
    rows, noise = (
        settings.rows or shape.rows,
        shape.noise if settings.noise is None else settings.noise,
    )
    random = np.random.default_rng(settings.seed)
    table = shape.make(Recipe(rows, noise, settings.classes, settings.features, random))
    axes = [column.name for column in table.columns if column.is_continuous] * 2
    return Result(
        caption=f"{settings.shape.partition('_')[0]} · {text.counted(rows, 'row')}",
        summary={"rows": rows, "features": len(table.features), "noise": noise},
        outputs={"data": table},
        choices={"rows": Choice({}, str(rows)), "noise": Choice({}, str(noise))},
        view=plain_scatter(table, *axes[:2]),
    )


WIDGET = Widget(
    id="generate_data",
    name="Generate Data",
    category="data",
    icon="creation-outline",
    description="Make up data with a known rule: moons, spirals, a noisy curve and more.",
    keywords="synthetic toy circles xor blobs bars random simulate",
    priority=20,
    outputs=(Output("data", Table),),
    settings=GenerateSettings,
    run=run,
)
