"""The order in which the Tab key goes through a panel."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QTabWidget, QWidget

from satsuma.widgets.kit.theme import px


def tab_stops(holder: QWidget) -> list[QWidget]:
    """Siblings go by their places, so the controls of one card or column stay together."""
    stops = []
    children = holder.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    for child in sorted(children, key=_reading_place):
        if child.isVisible() and child.isEnabled() and not child.isWindow():
            takes_tab = child.focusPolicy() & Qt.FocusPolicy.TabFocus
            is_a_front = isinstance(child, QTabWidget)  # which hands the focus to its bar
            stops += [child] if takes_tab and not is_a_front else tab_stops(child)
    return stops


def _reading_place(part: QWidget) -> tuple[int, int]:
    is_tall = part.height() > px(70)
    return (part.y() if is_tall else part.geometry().center().y()) // px(20), part.x()


def move_focus(panel: QWidget, forward: bool) -> bool:
    """False if the focus is on none of its stops."""
    stops, now = tab_stops(panel)[:: 1 if forward else -1], QApplication.focusWidget()
    if now is None or now not in stops:
        return False
    if now is stops[-1]:  # on to whatever follows the panel in its window
        stops = tab_stops(panel.window())[:: 1 if forward else -1]
    following = stops[(stops.index(now) + 1) % len(stops)]
    following.setFocus(Qt.FocusReason.TabFocusReason)
    for area in panel.findChildren(QScrollArea):
        if area.isAncestorOf(following):
            area.ensureWidgetVisible(following, 0, 12)
    return True
