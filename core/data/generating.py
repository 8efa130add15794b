"""The settings of a made-up table."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core.data.generators import SHAPES, Recipe
from satsuma.core.data.table import Table
from satsuma.core.memory import check_memory
from satsuma.core.settings import Form, Seed, Settings

_Shape = Literal[
    "moons", "circles", "xor", "blobs", "spirals", "curve", "noise",
    "bars_less", "bars_equal", "bars_sum", "rare", "students",
]  # fmt: skip


_ROW_BYTES = 150
_TITLES = {name: shape.title for name, shape in SHAPES.items()}


_WHEN_NOISY = {"shape": tuple(SHAPES.keys() - {"noise"})}


class DataGenerator(Settings):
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

    @property
    def noise_in_use(self) -> float:
        return SHAPES[self.shape].noise if self.noise is None else self.noise

    def make(self) -> Table:
        shape, random = SHAPES[self.shape], np.random.default_rng(self.seed)
        rows = self.rows or shape.rows
        check_memory(rows * _ROW_BYTES, f"{rows:,} rows")
        return shape.make(Recipe(rows, self.noise_in_use, self.classes, self.features, random))
