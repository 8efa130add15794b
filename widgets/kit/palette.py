"""Colours that mean something: classes, amounts and the widgets' categories."""

from PySide6.QtGui import QColor

from satsuma.core import Column
from satsuma.core.data.selection import is_selection_column
from satsuma.widgets.kit.theme import LIGHT, theme

# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
_CLASSES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#d8ca2c")
_BLUE_ON_DARK = "#3b93d6"
# From dark to light, so that the order shows without hue.
_AMOUNTS = ("#433d84", "#2d708e", "#21a585", "#86d549", "#f0d91f")
_CATEGORIES = {
    "data": ("#2b6cb0", "#74b0f0"),
    "transform": ("#0b7f85", "#4fc8cd"),
    "visualize": ("#b83280", "#f08cc3"),
    "model": ("#6b46c1", "#b39bf5"),
    "evaluate": ("#b45f06", "#f0ac5a"),
}


def class_colour(column: Column | None, code: int) -> QColor:
    """A class has this colour in every view. A code outside the column is a missing value."""
    if column is not None and not 0 <= code < len(column.values):
        return QColor(theme().faint)
    if column is not None and is_selection_column(column):
        return QColor(theme().accent if code else theme().faint)
    if code >= len(_CLASSES):
        return QColor.fromHslF(code * 0.381966 % 1, 0.55, 0.42 + 0.1 * (code % 3))
    return QColor(_CLASSES[code] if code or theme() is LIGHT else _BLUE_ON_DARK)


def series_colour(place: int) -> QColor:
    """For learners that share a plot."""
    return class_colour(None, place)


def amount_colour(share: float) -> QColor:
    place = min(max(share, 0), 1) * (len(_AMOUNTS) - 1)
    below = min(int(place), len(_AMOUNTS) - 2)
    return mix(QColor(_AMOUNTS[below]), QColor(_AMOUNTS[below + 1]), place - below)


def category_colour(category: str) -> str:
    return _CATEGORIES.get(category, (theme().muted,) * 2)[theme() is not LIGHT]


def mix(first: QColor, second: QColor, share: float) -> QColor:
    """That share of the way from the first colour to the second."""
    return QColor(
        round(first.red() + (second.red() - first.red()) * share),
        round(first.green() + (second.green() - first.green()) * share),
        round(first.blue() + (second.blue() - first.blue()) * share),
    )


def tint(colour: QColor | str, strength: float) -> QColor:
    """A wash of the colour on a panel, on which text stays readable."""
    return mix(QColor(theme().surface), QColor(colour), strength)


def translucent(colour: QColor | str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made
