"""A workflow is an immutable value. An edit makes a new one, which is all that undo needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from satsuma.core.graph.widget import Widgets

MOST_NODES = 2_000
MOST_LINKS = 10_000
MOST_NOTES = 2_000
MOST_STEPS = 200
LONGEST_STEP = 2_000
LONGEST_NOTE = 100_000
FARTHEST = 1_000_000

# An ID becomes part of a file's name, so it can hold no slash and cannot start with a dot.
NodeId = Annotated[str, Field(pattern=r"^\w[\w .()-]*$", max_length=100)]
Endpoint = Annotated[str, Field(pattern=r"^.+\.[^.]+$")]
Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
Point = tuple[Coordinate, Coordinate]
NoteColour = Literal["grey", "orange", "blue", "green", "red"]


class Record(BaseModel):
    """A part of a file. Keys that this release does not know are kept."""

    model_config = ConfigDict(
        frozen=True, extra="allow", allow_inf_nan=False, validate_by_name=True, defer_build=True
    )


class Node(Record):
    id: NodeId
    widget: str
    title: str | None = None
    settings: dict[str, Any] = {}
    """As JSON, and checked only when the node runs, so that a bad one loses nothing."""
    position: Point | None = None


class Link(Record):
    start: Endpoint = Field(validation_alias="from", serialization_alias="from")
    end: Endpoint = Field(validation_alias="to", serialization_alias="to")
    enabled: bool = True

    @classmethod
    def between(cls, source: str, output: str, target: str, input: str) -> "Link":
        return cls(start=f"{source}.{output}", end=f"{target}.{input}")

    @property
    def key(self) -> tuple[str, str]:
        return self.start, self.end

    @property
    def source(self) -> str:
        return self.start.rpartition(".")[0]

    @property
    def output(self) -> str:
        return self.start.rpartition(".")[2]

    @property
    def target(self) -> str:
        return self.end.rpartition(".")[0]

    @property
    def input(self) -> str:
        return self.end.rpartition(".")[2]


class TextNote(Record):
    kind: Literal["text"] = "text"
    text: str = Field(max_length=LONGEST_NOTE)
    position: Point
    width: float = Field(default=220, ge=40, le=5_000)
    size: int = Field(default=15, ge=8, le=96)
    color: NoteColour = "grey"


class Arrow(Record):
    kind: Literal["arrow"] = "arrow"
    start: Point
    end: Point
    color: NoteColour = "orange"


Note = TextNote | Arrow


class Step(Record):
    """Nodes that have gone are passed over."""

    text: str = Field(default="", max_length=LONGEST_STEP)
    answer: str = Field(default="", max_length=LONGEST_STEP)
    stress: tuple[str, ...] = ()
    panels: tuple[str, ...] = ()
    badges: bool = True
    """False hides them until the answer shows."""
    settings: dict[str, dict[str, Any]] = {}


@dataclass(frozen=True)
class Workflow:
    nodes: Mapping[str, Node] = field(default_factory=dict)
    links: tuple[Link, ...] = ()
    notes: tuple[Note, ...] = ()
    about: Mapping[str, Any] = field(default_factory=dict)
    """The file's other top-level keys, such as its title and description."""
    steps: tuple[Step, ...] = ()

    def title_of(self, node_id: str, widgets: Widgets) -> str:
        node = self.nodes[node_id]
        return node.title or (widgets[node.widget].name if node.widget in widgets else node.widget)

    def links_into(self, node_id: str) -> list[Link]:
        return self._links_by_node[0].get(node_id, [])

    def links_out_of(self, node_id: str) -> list[Link]:
        return self._links_by_node[1].get(node_id, [])

    def downstream(self, starts: Iterable[str]) -> set[str]:
        """Those nodes, and all that links lead to from them."""
        found = set(starts)
        frontier = list(found)
        while frontier:
            for link in self.links_out_of(frontier.pop()):
                if link.target not in found:
                    found.add(link.target)
                    frontier.append(link.target)
        return found

    @cached_property
    def _links_by_node(self) -> tuple[dict[str, list[Link]], dict[str, list[Link]]]:
        into: dict[str, list[Link]] = {}
        out_of: dict[str, list[Link]] = {}
        for link in self.links:
            into.setdefault(link.target, []).append(link)
            out_of.setdefault(link.source, []).append(link)
        return into, out_of
