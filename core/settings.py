"""Settings: frozen, validated values from which forms, files and docs are all made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo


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
    when_off: str = "off"
    """What its box says meanwhile."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What to call each option of a Literal."""
    only_if: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """Shown only while these other settings have one of these values."""
    clears: tuple[str, ...] = ()
    """Settings that lose their meaning, and return to their defaults, when this one changes."""
    flexibility: int = 0
    """1 if a higher value lets a learner fit more closely, -1 if a lower one does."""
    last: bool = False
    """Placed after the others, though a base class declares it before them."""

    def applies_to(self, settings: Settings) -> bool:
        return all(getattr(settings, name) in on for name, on in self.only_if.items())


Seed = Annotated[
    int,
    Field(
        ge=0,
        le=2**31 - 1,
        title="Seed",
        description="The same seed gives the same random draw every time.",
    ),
]


def form_of(field: FieldInfo) -> Form | None:
    return next((mark for mark in reversed(field.metadata) if isinstance(mark, Form)), None)
