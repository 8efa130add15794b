"""Which of a learner's settings can be swept, and over which values."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

import numpy as np
from pydantic import ValidationError

from satsuma.core import text
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError, explain_invalid
from satsuma.core.jobs import reused
from satsuma.core.learn.base import Learner
from satsuma.core.settings import Form, form_of

_MOST_IN_A_ROW, _SPACED = 30, 13


class Dial(NamedTuple):
    """A numeric setting."""

    name: str
    title: str
    form: Form
    is_whole: bool


def dials_of(learner: Learner) -> dict[str, Dial]:
    """The usual one first."""
    bare, dials = learner.bare, []
    for name, field in type(bare).model_fields.items():
        if (form := form_of(field)) and form.slider and form.applies_to(bare):
            is_whole = int in (field.annotation, *get_args(field.annotation))
            dials.append(Dial(name, field.title or name, form, is_whole))
    return {dial.name: dial for dial in sorted(dials, key=lambda d: d.name != bare.usual_sweep)}


def dial_of(learner: Learner, setting: str) -> Dial:
    if setting not in (dials := dials_of(learner)):
        choices = text.listed(list(dials), most=len(dials), last="or") or "another learner"
        raise SatsumaError(f"{text.quoted(setting)} cannot be varied here. Choose {choices}.")
    return dials[setting]


@reused
def values_for(
    learner: Learner, dial: Dial, data: Table, given: Sequence[float] | None
) -> tuple[float, ...]:
    """The given ones in order, or else some that run from too simple to too flexible."""
    values = given or _proposed(learner, dial, data)
    try:
        checked = (getattr(learner.with_setting(dial.name, one).bare, dial.name) for one in values)
        return tuple(sorted(set(checked)))
    except ValidationError as error:
        raise SatsumaError(f"Invalid value of {explain_invalid(error)}.") from error


def _proposed(learner: Learner, dial: Dial, data: Table) -> list[float]:
    assert dial.form.slider is not None
    low, high = (
        dial.form.slider[0],
        learner.highest_worth_trying(dial.name, data) or dial.form.slider[1],
    )
    if dial.is_whole and high - low < _MOST_IN_A_ROW:
        return list(range(int(low), int(max(low, high)) + 1))
    is_even = low <= 0 or not (dial.is_whole or dial.form.logarithmic)
    spaced = (
        np.linspace(low, high, 11)
        if is_even
        else np.geomspace(low, high, _SPACED + 3 * dial.is_whole)
    )
    return [round(one) if dial.is_whole else float(f"{one:.2g}") for one in spaced]
