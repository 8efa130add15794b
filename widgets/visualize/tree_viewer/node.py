from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field, NonNegativeInt

from satsuma.core import TreeModel, text
from satsuma.core.graph.result import Message, Result, selection_outputs
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.learn.tree.layout import TreeLayout, lay_out
from satsuma.core.settings import Form, Settings

Paths = tuple[tuple[NonNegativeInt, ...], ...]


class ViewerSettings(Settings):
    selection: Paths = Field(
        (), title="Selection", description="Nodes, each as the child numbers from the root."
    )
    folded: Paths = Field((), title="Folded", description="Nodes whose children are hidden.")
    depth: Annotated[int | None, Form(slider=(1, 20), when_on=3)] = Field(
        None,
        ge=0,
        le=10**9,
        title="Show to depth",
        description="Hides the deeper levels. The tree itself stays as it is.",
    )


class TreeView(NamedTuple):
    model: TreeModel
    layout: TreeLayout
    selected: frozenset[int]


def run(settings: ViewerSettings, tree: TreeModel) -> Result:
    def nodes_at(paths: Paths) -> list[int]:
        return [node for path in paths if (node := tree.tree.node_at(path)) is not None]

    chosen = nodes_at(settings.selection)
    rows = np.zeros(len(tree.data), bool)
    for node in chosen:
        rows[tree.tree.rows_of(node)] = True
    messages = []
    if gone := len(settings.selection) - len(chosen):
        nodes = text.counted(gone, "selected node is", "selected nodes are")
        messages.append(Message(f"{nodes} not in this tree."))
    count = int(rows.sum())
    size = f"{text.counted(tree.nodes, 'node')}, {text.counted(tree.leaves, 'leaf', 'leaves')}"
    layout = lay_out(tree.tree, tuple(nodes_at(settings.folded)), settings.depth)
    return Result(
        caption=text.selected_of(count, len(rows)) if count else size,
        summary={"nodes": tree.nodes, "leaves": tree.leaves, "selected_rows": count},
        outputs=selection_outputs(tree.data, rows),
        messages=messages,
        view=TreeView(tree, layout, frozenset(chosen)),
    )


WIDGET = Widget(
    id="tree_viewer",
    name="Tree Viewer",
    category="visualize",
    icon="sitemap-outline",
    description="Look inside a tree, and pick nodes to send their rows on.",
    keywords="rules graph",
    priority=60,
    inputs=(Input("tree", TreeModel),),
    outputs=SELECTION_OUTPUTS,
    settings=ViewerSettings,
    run=run,
)
