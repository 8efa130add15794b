from satsuma.core import Ranker, text
from satsuma.core.evaluate.ranking import FEATURE_SCORES, Ranking
from satsuma.widgets.kit.grid import Cell, Grid, Heading
from satsuma.widgets.kit.palette import class_colour, tint
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.plain import LEFT, label
from satsuma.widgets.kit.theme import px, theme


class RankPanel(Panel[Ranker, Ranking]):
    def build(self) -> None:
        self.grid = Grid(widest=180)
        self.grid.verticalHeader().setDefaultSectionSize(px(28))
        self.grid.horizontalHeader().sectionClicked.connect(self._sort)
        self.grid.clicked.connect(lambda index: self._toggle(index.row()))
        self.best = self.add_button(
            "Back to the best",
            "restore",
            "Forgets the hand-picked set.",
            lambda: self.edit(picked=None),
        )
        self.kept = label(role="muted", wrap=True)
        self.set_stage((self.grid, 1), (self.kept, 0))

    def _sort(self, column: int) -> None:
        if self.view and column:
            self.edit(sort_by=self.view.names[column - 1])

    def _toggle(self, row: int) -> None:
        if self.view:
            kept = set(self.view.kept if self.settings.picked is None else self.settings.picked)
            self.edit(picked=sorted(kept ^ {list(self.view.by_feature)[row]}))

    def settings_changed(self) -> None:
        self.best.setVisible(self.settings.picked is not None)

    def draw(self, view: Ranking) -> None:
        features, kept = list(view.by_feature), set(view.kept)
        highest = {
            name: max(view.by_feature[f][name].value for f in features) for name in view.names
        }

        def cell(row: int, column: int) -> Cell:
            feature, name = features[row], view.names[column - 1] if column else view.sort_by
            (value, cut), is_kept = view.by_feature[feature][name], feature in kept
            ink = None if is_kept else theme().muted
            colour = class_colour(None, 0) if is_kept else tint(theme().faint, 0.6)
            if column == 0:
                shown = f"{feature} {cut.test(digits=6)}" if cut else feature
                return Cell(shown, LEFT, is_kept, ink, swatch=colour)
            bar = value / (highest[name] or 1), tint(colour, 0.4 if name == view.sort_by else 0.2)
            tip = f"Cut at {cut}" if cut else FEATURE_SCORES[name].explanation
            return Cell(text.score(value), LEFT, ink=ink, bar=bar, tip=tip)

        headings = [Heading("Feature", align=LEFT)] + [
            Heading(about.title + " ↓" * (name == view.sort_by), about.explanation, LEFT)
            for name, about in FEATURE_SCORES.items()
            if name in view.names
        ]
        self.grid.show_cells(len(features), headings, cell)
        how = "the best" if self.settings.picked is None else "the hand-picked"
        self.kept.setText(
            f"Sending {how} {len(view.kept)} of {len(features)}. Click a feature to add or drop it."
        )


PANEL = RankPanel
