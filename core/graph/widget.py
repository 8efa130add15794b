"""What a widget declares: ports, settings and one pure function."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError, explain_invalid
from satsuma.core.graph.result import Result
from satsuma.core.settings import Settings

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Port:
    name: str
    type: type

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


@dataclass(frozen=True, eq=False)
class Input(Port):
    required: bool = True
    many: bool = False
    """It takes any number of links, and `run` gets a dict of Titled values by node ID."""
    is_test: bool = False
    """Its rows test a model, so held-out rows are the sensible thing to link."""
    sets: Mapping[str, Any] = field(default_factory=dict)
    """Settings that the window applies when it is linked, and takes back when it is not."""


@dataclass(frozen=True, eq=False)
class Output(Port):
    when_empty: str = "“{node}” sends nothing yet."
    """What a node that waits for it says."""
    held_out_from: str | None = None
    """The output whose rows this one leaves out."""


class Titled(NamedTuple, Generic[T]):
    title: str
    value: T


SELECTION_OUTPUTS = (
    Output("selected", Table, when_empty="Select something in “{node}”."),
    Output("annotated", Table),
)


@dataclass(frozen=True, eq=False)
class Widget:
    id: str
    name: str
    category: str
    icon: str
    """A name from Material Design Icons 6."""
    description: str
    settings: type[Settings]
    run: Callable[..., Result]
    """Called as run(settings, **inputs) on a worker thread. It must change nothing."""
    inputs: tuple[Input, ...] = ()
    outputs: tuple[Output, ...] = ()
    keywords: str = ""
    priority: int = 50
    """The toolbox lists a category from low to high."""
    script: Callable[..., None] | None = None
    """Called as script(lines, settings, **inputs), to write the node as Python."""
    reads: str = ""
    """The setting that holds a path or an address. Then `run` also gets an `access`."""
    package: str = ""
    """Where it was found, and so where its panel is."""

    def input(self, name: str) -> Input | None:
        return next((port for port in self.inputs if port.name == name), None)

    def output(self, name: str) -> Output | None:
        return next((port for port in self.outputs if port.name == name), None)

    def defaults(self) -> dict[str, Any]:
        return self.settings().model_dump(mode="json")

    def read_settings(self, stored: Mapping[str, Any]) -> Settings:
        try:
            return self.settings.model_validate(stored)
        except ValidationError as error:
            raise SatsumaError(f"Invalid setting {explain_invalid(error)}.") from error

    def usable_settings(self, stored: Mapping[str, Any]) -> tuple[Settings, set[str]]:
        """The stored settings with the default in place of each invalid one, and their names."""
        try:
            return self.settings.model_validate(stored), set()
        except ValidationError as error:
            invalid = {str(fault["loc"][0]) for fault in error.errors()}
        return self.settings(**{name: stored[name] for name in stored.keys() - invalid}), invalid


Widgets = Mapping[str, Widget]
