"""Drawing very many points as one image, with NumPy alone so that any thread can."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Array, Floats, Ints


class Stamps(NamedTuple):
    """Points in drawing order, and how each is marked."""

    x: Floats
    y: Floats
    colours: Array
    """ARGB."""
    sprite_of: Ints
    sprites: Sequence[Ints]
    """Each is the (row, column) offsets of its pixels from its centre."""


def rasterize(
    stamps: Stamps, extent: tuple[float, float, float, float], width: int, height: int
) -> Array:
    """ARGB pixels, with the first row at the bottom. `extent` is left, right, bottom and top."""
    left, right, bottom, top = extent
    margin = max(int(np.abs(sprite).max()) for sprite in stamps.sprites)
    stride = width + 2 * margin
    columns = (stamps.x - left) * (width / (right - left))
    rows = (stamps.y - bottom) * (height / (top - bottom))
    seen = np.flatnonzero((columns >= 0) & (columns < width) & (rows >= 0) & (rows < height))
    centres = (
        (rows[seen].astype(np.int32) + margin) * stride + columns[seen].astype(np.int32) + margin
    )

    # Each pixel holds the last point that covers it. Points that share a centre are stamped once.
    on_top = np.full((height + 2 * margin) * stride, -1, np.int32)
    on_top[centres] = seen
    taken = np.flatnonzero(on_top >= 0)
    points = on_top[taken]
    sprite_of = stamps.sprite_of[points]
    for number, sprite in enumerate(stamps.sprites):
        its_centres, its_points = taken[sprite_of == number], points[sprite_of == number]
        for offset in sprite @ (stride, 1):
            pixels = its_centres + offset
            on_top[pixels] = np.maximum(on_top[pixels], its_points)
    visible = on_top.reshape(-1, stride)[margin : margin + height, margin : margin + width]
    return np.where(visible < 0, np.uint32(0), stamps.colours[visible])
