"""The lines in a plane along which one class gives way to another."""

from typing import NamedTuple

import numpy as np

from satsuma.core.arrays import Floats, Ints, Mask


class Mesh(NamedTuple):
    """Evenly spaced points that cover a rectangle."""

    xs: Floats
    ys: Floats

    @classmethod
    def over(cls, bounds: tuple[float, float, float, float], steps: int) -> "Mesh":
        """`bounds` are left, right, bottom and top."""
        return cls(np.linspace(*bounds[:2], steps), np.linspace(*bounds[2:], steps))

    def points(self) -> tuple[Floats, Floats]:
        """Row by row, from the bottom."""
        return np.tile(self.xs, len(self.ys)), np.repeat(self.ys, len(self.xs))

    def borders(self, scores: Floats) -> Floats:
        """Lines as x1, y1, x2, y2, given each point's score for each class."""
        best, width = scores.argmax(axis=1), len(self.xs)
        around = np.array([0, 1, width + 1, width])
        rows, columns = np.nonzero(are_mixed(best.reshape(-1, width)))
        corner = rows * width + columns
        starts, ends = corner[:, None] + around, corner[:, None] + np.roll(around, -1)
        is_crossed = best[starts] != best[ends]
        lead = scores[starts, best[starts]] - scores[starts, best[ends]]
        lag = scores[ends, best[ends]] - scores[ends, best[starts]]
        share = (lead / np.maximum(lead + lag, 1e-300))[..., None]
        first, second = (
            np.stack([self.xs[at % width], self.ys[at // width]], 2) for at in (starts, ends)
        )
        crossings = first * (1 - share) + second * share
        # Each crossing of a square's side is joined to the middle of all its crossings.
        weights = (is_crossed / is_crossed.sum(axis=1, keepdims=True))[..., None]
        middles = np.broadcast_to((crossings * weights).sum(axis=1, keepdims=True), crossings.shape)
        return np.asarray(np.concatenate([crossings, middles], axis=2)[is_crossed])


def are_mixed(best: Ints) -> Mask:
    """For each square of a mesh, whether its corners' classes differ."""
    corner = best[:-1, :-1]
    return np.asarray(
        (corner != best[1:, :-1]) | (corner != best[:-1, 1:]) | (corner != best[1:, 1:])
    )


def polyline(x: Floats, y: Floats) -> Floats:
    """The lines that join those points."""
    return np.column_stack([x[:-1], y[:-1], x[1:], y[1:]])
