"""The arithmetic behind the plots and their selections."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from making import table
from scipy.spatial import Delaunay

from satsuma.core.data.binning import equal_frequency_cuts, round_edges
from satsuma.core.data.plane import Axis, inside
from satsuma.core.data.selection import as_ranges, in_ranges

NUMBERS = st.lists(st.floats(-1e15, 1e15).map(lambda x: round(x, 12)), min_size=1, max_size=30)


@given(NUMBERS, st.integers(1, 200))
def test_round_bins_hold_every_value(values, bins):
    edges = round_edges(np.array(values), bins)
    assert edges[0] <= min(values) < edges[1]
    assert edges[-2] <= max(values) < edges[-1]
    assert (np.diff(edges) > 0).all()
    assert len(edges) <= 2 * bins + 3


def test_a_crowded_value_leaves_the_other_bins_their_share():
    assert equal_frequency_cuts(np.arange(8.0), 4).tolist() == [1, 3, 5]
    assert equal_frequency_cuts(np.array([0.0] * 90 + [*range(1, 10)]), 4).tolist() == [0, 3, 6]


@given(st.sets(st.integers(1, 60)))
def test_row_numbers_survive_as_ranges(numbers):
    everything = np.arange(1, 61)
    ranges = as_ranges(np.array(list(numbers), int))
    assert set(everything[in_ranges(everything, ranges)]) == numbers


def test_points_inside_a_concave_outline():
    points = np.random.default_rng(0).random((2_000, 2)) * 4
    arrowhead = np.array([[0, 0], [4, 2], [0, 4], [2, 2]], float)
    halves = (
        Delaunay(arrowhead[corners]).find_simplex(points) >= 0 for corners in ([0, 1, 3], [1, 2, 3])
    )
    assert sorted(inside(*points.T, arrowhead)) == np.flatnonzero(np.logical_or(*halves)).tolist()


def test_jitter_stays_with_its_row_and_its_category():
    data = table(x=list("ab") * 500)
    axis = Axis.over(data, "x", 1)
    places = axis.coordinates(data, 0)
    np.testing.assert_array_equal(np.rint(places), data["x"])
    assert places[::2].std() > 0.2
    assert abs(np.corrcoef(places[::2], axis.coordinates(data, 1)[::2])[0, 1]) < 0.15
    np.testing.assert_array_equal(axis.coordinates(data.take(np.array([7, 3])), 0), places[[7, 3]])
