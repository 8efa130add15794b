"""How one node of a tree is drawn and described, in as much detail as its size allows."""

import functools

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from satsuma.core import TreeModel, text
from satsuma.core.data.impurity import IMPURITY_NAMES
from satsuma.core.learn.tree.rules import condition_into, rule_of
from satsuma.widgets.kit.legend import Key, amount_keys, class_keys
from satsuma.widgets.kit.palette import amount_colour, class_colour, tint
from satsuma.widgets.kit.plain import CENTRE, RIGHT, draw_text, text_width, tooltip
from satsuma.widgets.kit.theme import fixed_font, theme

TEXT = 12.5
LINE = 17
BAR = 9
PAD = 3
HEIGHT = 4 * LINE + BAR + 2 * PAD
_SHADES = 8
_MOST_TIP_LINES = 12


def tree_keys(model: TreeModel) -> list[Key]:
    if model.classes:
        return class_keys(model.target, model.classes)
    means = model.tree.nodes["value"]
    return amount_keys(model.target, means.min(), means.max())


class Cards:
    def __init__(self, model: TreeModel) -> None:
        self.model, self.nodes = model, model.tree.nodes
        values = self.nodes["value"]
        if model.classes:
            chance = 1 / max(len(model.classes), 2)
            purity = (1 - self.nodes["loss"] / self.nodes["size"] - chance) / (1 - chance)
            self.looks = values.astype(int) * (_SHADES + 1) + np.rint(purity * _SHADES).astype(int)
        else:
            self.looks = np.rint((values - values.min()) / (np.ptp(values) or 1) * 4 * _SHADES)
        # Each reads all of a node's rows, and every repaint asks again.
        self.counts = functools.cache(lambda node: model.class_counts(np.array([node]))[0])
        self._impurity = functools.cache(model.impurity)

    def colour(self, node: int) -> tuple[QColor, float]:
        """Its hue, and how pure it is from 0 to 1. Nodes with equal `looks` get the same."""
        if not self.model.classes:
            return amount_colour(self.looks[node] / (4 * _SHADES)), 0.75
        code, shade = divmod(int(self.looks[node]), _SHADES + 1)
        return class_colour(self.model.target, code), shade / _SHADES

    def verdict(self, node: int) -> tuple[str, str]:
        """The prediction, and how sure it is."""
        value, loss, size = (self.nodes[field][node] for field in ("value", "loss", "size"))
        prediction = self.model.target.show(value, 4)
        if self.model.classes:
            return prediction, text.percent(1 - loss / size)
        return prediction, f"± {text.number(np.sqrt(loss / size), 3)}"

    def share(self, node: int) -> str:
        size = int(self.nodes["size"][node])
        return f"{text.counted(size, 'row')} · {text.percent(size / len(self.model.data))}"

    def impurity(self, node: int) -> str:
        value = self._impurity(node)
        shown = text.score(value, 2) if self.model.classes else text.number(value, 3)
        return f"{IMPURITY_NAMES[self.model.criterion]} {shown}"

    def question(self, node: int) -> str:
        """The feature that it splits on; empty for a leaf."""
        tree = self.model.tree
        return "" if tree.is_leaf[node] else tree.features[self.nodes["feature"][node]].name

    def answer(self, node: int) -> str:
        """The label of the edge into it."""
        return condition_into(self.model.tree, node).test(3, 6).removeprefix("is ")

    def tip(self, node: int) -> str:
        rule = [f"{one.feature.name} {one.test(8)}" for one in rule_of(self.model.tree, node)]
        if len(rule) > _MOST_TIP_LINES:
            rule[_MOST_TIP_LINES - 1 :] = [f"{len(rule) - _MOST_TIP_LINES + 1} more conditions"]
        lines = [f"{'AND' if at else 'IF'} {line}" for at, line in enumerate(rule)] or ["All rows"]
        lines.append(f"{self.share(node)} of the data · {self.impurity(node)}")
        if self.model.classes:
            counts = self.counts(node)
            present = [code for code in np.argsort(-counts, kind="stable") if counts[code]]
            lines.append(
                text.listed([f"{counts[c]:,} {self.model.classes[c]}" for c in present], 6)
            )
        if question := self.question(node):
            lines.append(f"Splits on {question}")
        return tooltip(*lines, heading=" ".join(self.verdict(node)))

    def paint(self, painter: QPainter, node: int, box: QRectF, scale: float, lines: int) -> None:
        """Draw a card with that many lines of text, from 1 to 4."""
        colour, purity = self.colour(node)
        painter.setPen(QPen(tint(colour, 0.45 + 0.55 * purity), 1))
        painter.setBrush(tint(colour, 0.05 + 0.33 * purity))
        painter.drawRoundedRect(box, 5 * scale, 5 * scale)
        margin = 7 * scale if box.width() > 80 * scale else 3
        row = QRectF(
            box.left() + margin, box.top() + PAD * scale, box.width() - 2 * margin, LINE * scale
        )
        plain, bold, ink = (
            fixed_font(TEXT * scale),
            fixed_font(TEXT * scale, bold=True),
            theme().ink,
        )
        (prediction, sureness), question = self.verdict(node), self.question(node)
        if lines == 1:
            row.moveCenter(box.center())
            draw_text(
                painter, row, question or prediction, plain if question else bold, ink, CENTRE
            )
            return
        aside = text_width(sureness, plain) + 4
        if min(text_width(prediction, bold), 60 * scale) + aside > row.width():
            aside = 0
        draw_text(painter, row.adjusted(0, 0, -aside, 0), prediction, bold, ink)
        draw_text(painter, row, sureness if aside else "", plain, ink, RIGHT)
        self._paint_bar(
            painter, node, QRectF(row.left(), row.bottom() + scale, row.width(), 6 * scale)
        )
        row.translate(0, (LINE + BAR) * scale)
        share, mix = self.share(node), self.impurity(node)
        # Each line in ever shorter forms: a clipped number would mislead.
        details = ((share, share.partition(" ·")[0], share.split()[0]), (mix,))
        for forms in details[: lines - 1 - bool(question)]:
            fitting = (form for form in forms if text_width(form, plain) <= row.width())
            draw_text(painter, row, next(fitting, ""), plain, ink)
            row.translate(0, LINE * scale)
        if question:
            painter.setPen(QPen(tint(colour, 0.5), 1))
            painter.drawLine(row.topLeft(), row.topRight())
            face = bold if text_width(question, bold) <= row.width() else plain
            draw_text(painter, row.adjusted(-2, scale, 2, scale), question, face, ink, CENTRE)

    def _paint_bar(self, painter: QPainter, node: int, bar: QRectF) -> None:
        """The classes' proportions or, for numbers, the node's share of the data."""
        size, left = self.nodes["size"][node], bar.left()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(bar, QColor(theme().surface))
        if self.model.classes:
            counts = self.counts(node)
            parts = [
                (counts[c] / size, class_colour(self.model.target, int(c)))
                for c in np.flatnonzero(counts)
            ]
        else:
            parts = [(size / len(self.model.data), self.colour(node)[0])]
        for share, colour in parts:
            painter.fillRect(QRectF(left, bar.top(), bar.width() * share, bar.height()), colour)
            left += bar.width() * share
