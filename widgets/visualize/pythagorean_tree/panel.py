from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.picking import repick
from satsuma.widgets.kit.squares import SquaresArea, Tile
from satsuma.widgets.kit.tree_cards import tree_keys
from satsuma.widgets.tree_nodes import NodesSettings
from satsuma.widgets.visualize.pythagorean_tree.node import SquaresView


class SquaresPanel(Panel[NodesSettings, SquaresView]):
    has_sidebar = False

    def build(self) -> None:
        self.legend, self.area = Legend(), SquaresArea()
        self.area.picked.connect(self._pick)
        self.set_stage((self.legend, 0), (self.area, 1))

    def _pick(self, tile: int, nodes: list[int], extend: bool) -> None:
        if self.view:
            paths = [tuple(self.view.model.tree.path_to(node)) for node in nodes]
            self.edit(selection=repick(self.settings.selection, paths, extend))

    def draw(self, view: SquaresView) -> None:
        self.legend.show_keys(tree_keys(view.model))
        self.area.show_tiles([Tile(view.model, view.squares, selected=view.selected)])


PANEL = SquaresPanel
