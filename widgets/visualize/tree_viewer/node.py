from dataclasses import replace
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from satsuma.core import Table, TreeModel
from satsuma.core.data.changes import prepared_like
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.jobs import reused
from satsuma.core.learn.tree.layout import TreeLayout, lay_out
from satsuma.core.learn.tree.rules import Turn, turns_of
from satsuma.core.settings import Form
from satsuma.widgets.rows import RowNumber, one_row
from satsuma.widgets.tree_nodes import NodesSettings, Paths, nodes_at, picked_nodes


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


_order_of_growth = reused(TreeModel.order_of_growth)


@reused
def _grown(model: TreeModel, splits: tuple[int, ...]) -> TreeModel:
    is_leaf = ~np.isin(np.arange(model.nodes), splits)
    return TreeModel(model.data, model.tree.cut_back(is_leaf), model.criterion)


def run(settings: ViewerSettings, tree: TreeModel, row: Table | None) -> Result:
    chooser, all_splits, turns, asked = Chooser(), tree.nodes - tree.leaves, None, 0
    splits = chooser.choose_number("splits", settings.splits, 0, all_splits, 1)
    if settings.splits is not None:
        tree = _grown(tree, tuple(_order_of_growth(tree)[:splits]))
    if row:
        turns = turns_of(
            tree.tree, prepared_like(one_row(row, settings.row_number, chooser), tree.data)
        )
        asked = chooser.choose_number("questions", settings.questions, 0, len(turns), 0)
        asked = len(turns) if settings.questions is None else asked

    result = picked_nodes(tree, settings.selection)
    path = {} if turns is None else {"path": [f"{turn.feature} {turn.test}" for turn in turns]}
    layout = lay_out(tree.tree, tuple(nodes_at(tree, settings.folded)), settings.depth)
    view = TreeView(
        tree, layout, frozenset(nodes_at(tree, settings.selection)), all_splits, turns, asked
    )
    return replace(result, summary={**result.summary, **path}, choices=chooser.choices, view=view)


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
)
