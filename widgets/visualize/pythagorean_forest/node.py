from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import ForestModel, TreeModel, text
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.jobs import reused
from satsuma.core.learn.tree.pythagoras import Squares, squares_of
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, length
from satsuma.widgets.script import Script
from satsuma.widgets.tree_nodes import ShownDepth

PAGE = 12
_MOST_SQUARES = 250


class ForestSettings(Settings):
    tree: Annotated[int, Form(slider=(1, 100))] = Field(
        1, ge=1, le=10**9, title="Tree", description=f"The one to send. {PAGE} are shown at a time."
    )
    depth: ShownDepth = None


class Page(NamedTuple):
    trees: dict[int, tuple[TreeModel, Squares]]
    """By their numbers, from 1."""
    picked: int
    total: int


@reused
def _page(
    forest: ForestModel, first: int, depth: int | None
) -> dict[int, tuple[TreeModel, Squares]]:
    models = {at + 1: forest.tree(at) for at in range(len(forest.trees))[first : first + PAGE]}
    return {n: (model, squares_of(model.tree, _MOST_SQUARES, depth)) for n, model in models.items()}


def run(settings: ForestSettings, forest: ForestModel) -> Result:
    chooser, count = Chooser(), len(forest.trees)
    number = chooser.choose_number("tree", settings.tree, 1, count, 1)
    trees = _page(forest, (number - 1) // PAGE * PAGE, settings.depth)
    model = trees[number][0]
    return Result(
        caption=f"tree {number:,} · {text.counted(model.nodes, 'node')}",
        summary={"trees": count, "tree": number, "nodes": model.nodes},
        outputs={"tree": model},
        choices=chooser.choices,
        view=Page(trees, number, count),
    )


def script(lines: Script, settings: ForestSettings, forest: Code) -> None:
    tree = lines.outputs["tree"] = lines.let("one_tree", forest.tree(int(lines.chosen("tree")) - 1))
    lines.show(trees=length(forest.trees), nodes=tree.nodes)


WIDGET = Widget(
    id="pythagorean_forest",
    name="Pythagorean Forest",
    category="visualize",
    icon="forest",
    description="See how a forest's trees differ, and pick one to look into.",
    keywords="fractal random ensemble",
    priority=75,
    inputs=(Input("forest", ForestModel),),
    outputs=(Output("tree", TreeModel),),
    settings=ForestSettings,
    run=run,
    script=script,
)
