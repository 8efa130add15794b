from dataclasses import replace
from typing import NamedTuple

from satsuma.core import TreeModel
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.core.learn.tree.pythagoras import Squares, squares_of
from satsuma.widgets.tree_nodes import NodesSettings, picked_nodes, script_of_nodes

_MOST_SQUARES = 3_000


class SquaresView(NamedTuple):
    model: TreeModel
    squares: Squares
    selected: frozenset[int]


def run(settings: NodesSettings, tree: TreeModel) -> Result:
    result, squares = (
        picked_nodes(tree, settings.selection),
        squares_of(tree.tree, _MOST_SQUARES, settings.depth),
    )
    messages = list(result.messages)
    if len(squares.nodes) == _MOST_SQUARES < tree.nodes:
        messages.append(Message(f"The {_MOST_SQUARES:,} largest nodes are drawn.", Level.INFO))
    view = SquaresView(tree, squares, frozenset(tree.nodes_at(settings.selection)))
    return replace(result, messages=messages, view=view)


WIDGET = Widget(
    id="pythagorean_tree",
    name="Pythagorean Tree",
    category="visualize",
    icon="pine-tree-variant-outline",
    description="See a whole tree at once, as squares whose areas are their rows.",
    keywords="fractal overview",
    priority=70,
    inputs=(Input("tree", TreeModel),),
    outputs=SELECTION_OUTPUTS,
    settings=NodesSettings,
    run=run,
    script=script_of_nodes,
)
