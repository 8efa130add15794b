"""What the widgets that draw rows at random share."""

import secrets
from typing import Annotated

from pydantic import Field

from satsuma.core.settings import Form, Seed, Settings


class DrawSettings(Settings):
    replicable: Annotated[bool, Form(last=True)] = Field(
        True,
        title="Replicable",
        description="When on, the button repeats the same draw. When off, it picks a new seed.",
    )
    seed: Annotated[Seed, Form(last=True)] = 0

    def next_seed(self) -> int:
        """The seed after a press of the button. It is stored, so a saved file gives this draw."""
        if self.replicable:
            return self.seed
        return (self.seed + 1 + secrets.randbelow(99_999)) % 100_000
