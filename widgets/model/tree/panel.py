from satsuma.core import TreeLearner
from satsuma.core.learn.tree.growing import Limits
from satsuma.widgets.kit.panel import Panel

_OFF = {**Limits()._asdict(), "prune": "none"}
_USUAL = TreeLearner().model_dump(include=set(_OFF))


class TreePanel(Panel[TreeLearner, None]):
    def build(self) -> None:
        self.no_limits = self.add_button(
            "Switch all limits off",
            "lock-open-variant-outline",
            "Lets the tree grow until it fits every training row that it can.",
            lambda: self.edit(**_OFF),
        )
        self.defaults = self.add_button(
            "Usual limits",
            "restore",
            "Puts the limits back as they are in a new Tree.",
            lambda: self.edit(**_USUAL),
        )

    def settings_changed(self) -> None:
        limits = self.settings.model_dump(include=set(_OFF))
        self.no_limits.setEnabled(limits != _OFF)
        self.defaults.setEnabled(limits != _USUAL)


PANEL = TreePanel
