"""Settings: frozen, validated values from which forms, files and docs are all made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field


class Settings(BaseModel):
    """The base of every widget's settings, and of every learner."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,  # a column may be called 2020
        defer_build=True,
    )


@dataclass(frozen=True, eq=False)
class Form:
    """How a setting appears in a generated form. One without this mark has no control."""

    slider: tuple[float, float] | None = None
    """The slider's range. Typing reaches the setting's own, wider limits."""
    step: float | None = None
    """Of the slider. Unless given, 1 or 1%."""
    logarithmic: bool = False
    percent: bool = False
    is_text: bool = False
    """A string that is typed. Any other names something in the data."""
    when_on: float | None = None
    """For a limit that None switches off: its value when first switched on."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What to call each option of a Literal."""
    only_if: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """Shown only while these other settings have one of these values."""
    clears: tuple[str, ...] = ()
    """Settings that lose their meaning, and return to their defaults, when this one changes."""
    last: bool = False
    """Placed after the others, though a base class declares it before them."""


Seed = Annotated[
    int,
    Field(
        ge=0,
        le=2**31 - 1,
        title="Seed",
        description="The same seed gives the same random draw every time.",
    ),
]
