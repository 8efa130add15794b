"""The versions of a file format, and the way from each to the next."""

from collections.abc import Callable
from typing import Any, NamedTuple

from satsuma.core.errors import SatsumaError

Document = dict[str, Any]


class Format(NamedTuple):
    name: str
    noun: str
    migrations: tuple[Callable[[Document], Document], ...] = ()
    """The first turns version 1 into version 2, and so on. Adding one makes a new version."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def heading(self) -> Document:
        return {"format": self.name, "version": self.version}

    def up_to_date(self, document: object) -> Document:
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise SatsumaError(f'It is not a {self.noun}: it lacks "format": "{self.name}".')
        version = document.get("version")
        if not isinstance(version, int | float) or version < 1 or version % 1:
            raise SatsumaError(f'It is not a valid {self.noun}: its "version" must be 1 or more.')
        if version > self.version:
            raise SatsumaError(
                f"It is in format version {version}, from a newer Satsuma."
                f" This one reads up to version {self.version}."
            )
        for migrate in self.migrations[int(version) - 1 :]:
            document = migrate(document)
        return {**document, **self.heading}
