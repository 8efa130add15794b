from dataclasses import replace
from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import Table, TreeModel
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.learn.tree.layout import TreeLayout, lay_out
from satsuma.core.learn.tree.rules import Turn
from satsuma.core.settings import Form
from satsuma.widgets.code import Code
from satsuma.widgets.rows import RowNumber, one_row, row_in_script
from satsuma.widgets.script import Script
from satsuma.widgets.tree_nodes import NodesSettings, Paths, picked_nodes, script_of_nodes


class ViewerSettings(NodesSettings):
    folded: Paths = Field((), title="Folded", description="Nodes whose children are hidden.")
    splits: Annotated[int | None, Form(slider=(0, 30), when_on=1)] = Field(
        None,
        ge=0,
        le=10**9,
        title="Splits so far",
        description="Grows the tree one split at a time, always the one that gains most.",
    )
    row_number: RowNumber = 1
    questions: Annotated[int | None, Form(slider=(0, 20), when_on=0)] = Field(
        None,
        ge=0,
        le=10**9,
        title="Questions asked",
        description="Lights only the start of the row's path, so that the rest can be guessed.",
    )


class TreeView(NamedTuple):
    model: TreeModel
    layout: TreeLayout
    selected: frozenset[int]
    all_splits: int
    turns: list[Turn] | None
    """The whole path of the row, if there is one."""
    asked: int

    @property
    def lit(self) -> list[int]:
        return [] if self.turns is None else [0, *(turn.node for turn in self.turns[: self.asked])]


def run(settings: ViewerSettings, tree: TreeModel, row: Table | None) -> Result:
    chooser, all_splits, turns, asked = Chooser(), tree.nodes - tree.leaves, None, 0
    splits = chooser.choose_number("splits", settings.splits, 0, all_splits, 1)
    if settings.splits is not None:
        tree = tree.grown_to(splits)
    path: dict[str, list[str]] = {}
    if row:
        one = one_row(row, settings.row_number, chooser)
        turns, path = tree.turns_of(one), {"path": tree.path_of(one)}
        asked = chooser.choose_number("questions", settings.questions, 0, len(turns), 0)
        asked = len(turns) if settings.questions is None else asked

    result = picked_nodes(tree, settings.selection)
    layout = lay_out(tree.tree, tuple(tree.nodes_at(settings.folded)), settings.depth)
    view = TreeView(
        tree, layout, frozenset(tree.nodes_at(settings.selection)), all_splits, turns, asked
    )
    return replace(result, summary={**result.summary, **path}, choices=chooser.choices, view=view)


def script(lines: Script, settings: ViewerSettings, tree: Code, row: Code | None) -> None:
    if settings.splits is not None:
        tree = lines.let("grown", tree.grown_to(splits=settings.splits))
    path = {} if row is None else {"path": tree.path_of(row_in_script(lines, row))}
    script_of_nodes(lines, settings, tree, **path)


WIDGET = Widget(
    id="tree_viewer",
    name="Tree Viewer",
    category="visualize",
    icon="sitemap-outline",
    description="Look inside a tree, and pick nodes to send their rows on.",
    keywords="rules graph",
    priority=60,
    inputs=(Input("tree", TreeModel), Input("row", Table, required=False)),
    outputs=SELECTION_OUTPUTS,
    settings=ViewerSettings,
    run=run,
    script=script,
)
