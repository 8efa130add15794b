import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from making import table

from satsuma.core import SatsumaError
from satsuma.core.data.splits import Splitter, share_of

CLASS_SIZES = st.lists(st.integers(1, 40), min_size=2, max_size=4)


def with_classes(sizes):
    y = np.repeat(np.arange(len(sizes)), sizes)
    return table(x=np.zeros(len(y)), y=y.astype(str))


@given(CLASS_SIZES, st.integers(2, 10), st.integers(0, 99))
def test_folds_are_even_overall_and_in_each_class(sizes, count, seed):
    data, count = with_classes(sizes), min(count, sum(sizes))
    folds = Splitter(data, seed=seed).folds(count)
    for rows in (slice(None), *(data["y"] == code for code in range(len(sizes)))):
        assert np.ptp(np.bincount(folds[rows], minlength=count)) <= 1


@given(CLASS_SIZES, st.floats(0, 1), st.integers(0, 99))
def test_a_sample_has_the_size_asked_and_the_classes_in_proportion(sizes, share, seed):
    data = with_classes(sizes)
    size = share_of(len(data), share)
    sample, rest = Splitter(data, seed=seed).sample(size)
    assert len(sample) == size
    assert sorted([*sample, *rest]) == list(range(len(data)))
    drawn = np.bincount(data["y"][sample], minlength=len(sizes))
    assert np.abs(drawn - np.array(sizes) * size / len(data)).max() < 1.5


@given(st.integers(0, 99))
def test_repeats_never_straddle_a_split(seed):
    data = with_classes([30, 20])
    drawn, left = Splitter(data, seed=seed).bootstrap()
    assert len(drawn) == 50
    assert set(left) == set(range(50)) - set(drawn)
    repeated = data.take(drawn)
    splitter = Splitter(repeated, seed=seed)
    for train, test in (
        *splitter.cross_validation(5),
        *splitter.leave_one_out(),
        splitter.sample(30),
    ):
        assert len(test) > 0
        assert not repeated.take(test).shares_rows_with(repeated.take(train)).any()


def test_equal_values_are_still_different_rows():
    assert Splitter(with_classes([5, 5])).identities == 10


def test_more_folds_than_rows():
    with pytest.raises(SatsumaError, match="5 folds need"):
        Splitter(with_classes([2, 2])).folds(5)


def test_a_share_rounds_up_but_not_from_float_noise():
    assert [share_of(100, 0.07), share_of(150, 0.7), share_of(10, 0.66)] == [7, 105, 7]
