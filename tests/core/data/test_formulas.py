import contextlib
import time

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from making import table

from satsuma.core import SatsumaError
from satsuma.core.data.formula.computing import compute
from satsuma.core.data.formula.functions import FUNCTIONS

DATA = table(
    x=[1, 4, np.nan],
    town=["Oslo", "Rome", None],
    when=pd.to_datetime(["2024-02-29 13:00", "1969-12-31 00:00", None]),
    **{"body mass": [2.5, -3.5, 0]},
)


def shown(formula):
    column, cells = compute(DATA, formula, "new")
    return [column.show(cell) for cell in cells]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("=1 + 2 * x ^ 2", "3 33 ?"),
        ("-x ^ 2", "-1 -16 ?"),
        ("x ^ 0", "1 1 ?"),
        ("`body mass` / Body_Mass", "1 1 ?"),
        ("round(`body mass`)", "3 -4 0"),
        ("log(x - 1)", "? 1.098612 ?"),
        ("fill(x, 0) + max(1, 2, 3)", "4 7 3"),
        ("1 < x <= 4", "no yes ?"),
        ("x > 2 or `body mass` = 0", "no yes yes"),
        ("NOT missing(town) AND town <> 'Oslo'", "no yes no"),
        ("town in ('Rome', 'Bern')", "no yes ?"),
        ("if(x > 2, upper(town), “small”)", "small ROME ?"),
        ("10 * (town = 'Oslo')", "10 0 ?"),
        ("year(when) * 100 + month(when)", "202402 196912 ?"),
        ("day(when) + weekday(when) / 10", "29.4 31.3 ?"),
        ("floor(when - '1970-01-01')", "19782 -1 ?"),
        ("when > '2000-01-01'", "yes no ?"),
    ],
)
def test_results(formula, expected):
    assert shown(formula) == expected.split()


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("twon", "Did you mean town?"),
        ("body mass * 2", "backticks"),
        ("town * 2", "needs a number"),
        ("x > 'many'", "“many” is not a number"),
        ("sqrt(x, 2)", r"sqrt\(x\)"),
        ("__import__('os')", "no function"),
        ("x.__class__", "has only"),
        ("[x for x in town]", "not a whole formula"),
        ("(lambda: 1)()", "not a whole formula"),
        ("-" * 150 + "1", "nested"),
        ("1+" * 2_000 + "1", "at most 2,000"),
    ],
)
def test_refusals(formula, cause):
    with pytest.raises(SatsumaError, match=cause):
        shown(formula)


def test_a_huge_power_is_missing_and_quick():
    started = time.monotonic()
    assert shown("9 ^ 9 ^ 9 ^ 9") == ["?"] * 3
    assert time.monotonic() - started < 5


ATOMS = st.sampled_from(["x", "town", "when", "0", "1e308", "'a'", "''", "missing", "true"])
SIGNS = st.sampled_from(["+", "-", "*", "/", "//", "%", "^", "=", "<", "and", "or", "in"])
FORMULAS = st.recursive(
    ATOMS,
    lambda part: (
        st.builds("({} {} {})".format, part, SIGNS, part)
        | st.builds(
            lambda name, parts: f"{name}({', '.join(parts)})",
            st.sampled_from(list(FUNCTIONS)),
            st.lists(part, min_size=1, max_size=3),
        )
    ),
    max_leaves=6,
)


@given(FORMULAS | st.text(max_size=20))
def test_any_formula_gives_a_column_or_a_message(formula):
    with contextlib.suppress(SatsumaError):
        assert len(shown(formula)) == len(DATA)
