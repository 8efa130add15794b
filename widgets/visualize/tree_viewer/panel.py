from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from satsuma.core.learn.tree.rules import Turn
from satsuma.widgets.kit.legend import Legend
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.picking import repick
from satsuma.widgets.kit.plain import label
from satsuma.widgets.kit.player import Player
from satsuma.widgets.kit.theme import font
from satsuma.widgets.kit.tree_cards import tree_keys
from satsuma.widgets.visualize.tree_viewer.node import TreeView, ViewerSettings
from satsuma.widgets.visualize.tree_viewer.view import TreeArea

_MOST_TOLD = 3
_writer_thread = ThreadPoolExecutor(1, "satsuma-rules")


class ViewerPanel(Panel[ViewerSettings, TreeView]):
    has_sidebar = False

    def build(self) -> None:
        self.legend, self.area = Legend(), TreeArea()
        self.area.picked.connect(self._pick)
        self.area.fold_toggled.connect(self._toggle_fold)
        self.player = Player(self, "Grows the tree, or asks the questions, one at a time.")
        self.story = label(role="info", wrap=True, face=font(15))
        self.story.setMargin(7)
        for name, icon, tip, action in (
            (
                "Zoom in",
                "magnify-plus-outline",
                "Or use the wheel.",
                lambda: self.area.zoom_by(1.6),
            ),
            (
                "Zoom out",
                "magnify-minus-outline",
                "Or use the wheel.",
                lambda: self.area.zoom_by(1 / 1.6),
            ),
            ("Fit", "fit-to-screen-outline", "Shows the whole tree.", self.area.fit),
            (
                "Unfold all",
                "unfold-more-horizontal",
                "Shows every node.",
                lambda: self.edit(folded=[], depth=None, splits=None),
            ),
            (
                "Copy rules",
                "content-copy",
                "Copies one rule for each leaf, as text.",
                self._copy_rules,
            ),
        ):
            self.add_button(name, icon, tip, action, compact=True)
        self.set_stage((self.legend, 0), (self.area, 1), (self.story, 0))

    def _pick(self, nodes: list[int], extend: bool) -> None:
        if self.view:
            paths = [tuple(self.view.model.tree.path_to(node)) for node in nodes]
            self.edit(selection=repick(self.settings.selection, paths, extend))

    def _toggle_fold(self, node: int) -> None:
        if self.view is None:
            return
        path = tuple(self.view.model.tree.path_to(node))
        if len(path) == self.settings.depth and path not in self.settings.folded:
            self.edit(depth=len(path) + 1)
        else:
            self.edit(folded=repick(self.settings.folded, [path], extend=True))

    def _copy_rules(self) -> None:
        if self.view:
            self._copy_when_written(_writer_thread.submit(self.view.model.rules))

    def _copy_when_written(self, rules: Future[str]) -> None:
        """A large tree's rules take seconds to write, which the window must not wait for."""
        if rules.done():
            QApplication.clipboard().setText(rules.result())
        else:
            QTimer.singleShot(10, self, lambda: self._copy_when_written(rules))

    def _story(self, view: TreeView, turns: list[Turn]) -> str:
        assert self.area.cards is not None
        said = [f"{t.feature} is {t.value}." for t in turns[: view.asked]][-_MOST_TOLD:]
        guess = "{} ({})".format(*self.area.cards.verdict(view.lit[-1]))
        if view.asked == len(turns):
            return " ".join([*said, f"So the answer is {guess}."])
        next_up = f"Question {view.asked + 1}: {turns[view.asked].feature}?"
        return " ".join([*said, f"Best guess so far: {guess}.", next_up])

    def draw(self, view: TreeView) -> None:
        self.area.show_tree(view)
        for name in ("row_number", "questions"):
            self.form.set_applies(name, view.turns is not None)
        self.form.set_applies("depth", view.turns is None or self.settings.depth is not None)
        self.form.set_applies("splits", self.settings.splits is not None)
        self.story.setVisible(view.turns is not None)
        if view.turns is None:
            self.player.offer("splits", range(view.all_splits + 1))
        else:
            self.player.offer("questions", range(len(view.turns) + 1))
            self.story.setText(self._story(view, view.turns))
        self.legend.show_keys(tree_keys(view.model))


PANEL = ViewerPanel
