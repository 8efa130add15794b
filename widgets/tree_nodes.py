"""What the widgets that show a tree share: picking its nodes."""

from typing import Annotated

from pydantic import Field, NonNegativeInt

from satsuma.core import TreeModel, text
from satsuma.core.graph.result import Message, Result, selection_outputs
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code
from satsuma.widgets.script import Script

Paths = tuple[tuple[NonNegativeInt, ...], ...]
ShownDepth = Annotated[
    int | None,
    Field(
        ge=0,
        le=10**9,
        title="Show to depth",
        description="Hides the deeper levels. The tree itself stays as it is.",
    ),
    Form(slider=(1, 20), when_on=3),
]


class NodesSettings(Settings):
    selection: Paths = Field(
        (), title="Selection", description="Nodes, each as the child numbers from the root."
    )
    depth: ShownDepth = None


def picked_nodes(model: TreeModel, paths: Paths) -> Result:
    """The result, all but its view."""
    chosen, rows = model.nodes_at(paths), model.rows_at(paths)
    gone, count = len(paths) - len(chosen), int(rows.sum())
    some = text.counted(gone, "selected node is", "selected nodes are")
    size = f"{text.counted(model.nodes, 'node')}, {text.counted(model.leaves, 'leaf', 'leaves')}"
    return Result(
        caption=text.selected_of(count, len(rows)) if count else size,
        summary={"nodes": model.nodes, "leaves": model.leaves, "selected_rows": count},
        outputs=selection_outputs(model.data, rows),
        messages=[Message(f"{some} not in this tree.")] * bool(gone),
    )


def script_of_nodes(lines: Script, settings: NodesSettings, tree: Code, **facts: Code) -> None:
    lines.show(nodes=tree.nodes, leaves=tree.leaves, **facts)
    lines.send_selection(tree.data, tree.rows_at(settings.selection))
