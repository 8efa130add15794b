from functools import partial

from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.squares import SquaresArea, Tile
from satsuma.widgets.kit.tree_cards import tree_keys
from satsuma.widgets.visualize.pythagorean_forest.node import PAGE, ForestSettings, Page


class ForestPanel(Panel[ForestSettings, Page]):
    def build(self) -> None:
        self.legend, self.area = Legend(), SquaresArea()
        self.area.picked.connect(self._pick)
        for name, icon, by in (
            ("Earlier", "chevron-left", -PAGE),
            ("Later", "chevron-right", PAGE),
        ):
            self.add_button(f"{name} trees", icon, "", partial(self._turn, by), compact=True)
        self.set_stage((self.legend, 0), (self.area, 1))

    def _pick(self, tile: int, nodes: list[int], extend: bool) -> None:
        if self.view:
            self.edit(tree=list(self.view.trees)[tile])

    def _turn(self, by: int) -> None:
        if self.view:
            self.edit(tree=min(max(self.view.picked + by, 1), self.view.total))

    def draw(self, view: Page) -> None:
        self.legend.show_keys(tree_keys(view.trees[view.picked][0]))
        self.area.show_tiles(
            [Tile(*tree, f"Tree {n:,}", n == view.picked) for n, tree in view.trees.items()]
        )


PANEL = ForestPanel
