"""Choosing and linking nodes with no mouse."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from satsuma.app.canvas.node_item import CARD
from satsuma.app.canvas.overlays import QuickMenu
from satsuma.app.canvas.ports import NodePort
from satsuma.core.graph import edits
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.linking import links_from, ports_of, sensible_link
from satsuma.core.graph.workflow import Link
from satsuma.widgets.kit.plain import menu_text

if TYPE_CHECKING:
    from satsuma.app.canvas.view import CanvasView

_MOST_TARGETS = 60


def choose_next(view: CanvasView, forward: bool) -> bool:
    """Nodes from left to right, and then notes. False past the end, where the focus moves on."""
    scene = view.canvas_scene
    nodes = sorted(scene.nodes, key=lambda node: (scene.nodes[node].x(), scene.nodes[node].y()))
    stops = [Parts([node], [], []) for node in nodes]
    stops += [Parts([], [], [place]) for place in range(len(scene.notes))]
    stops, now = stops[:: 1 if forward else -1], scene.selection()
    place = stops.index(now) + 1 if now in stops else 0
    if place < len(stops):
        view.reveal(stops[place])
    else:
        scene.select(Parts())
    return place < len(stops)


def add_after(view: CanvasView) -> None:
    """Offer the widgets that can take any of the selected node's outputs."""
    (node,) = view.canvas_scene.selection().nodes
    if not (sender := view.document.widget_of(node)) or not sender.outputs:
        view.document.refused.emit("This node sends nothing.")
        return
    ports, centre = (
        [NodePort(node, port) for port in sender.outputs],
        view.commands.free_place(view.visible_area),
    )
    fitting = [w for w in view.document.widgets.values() if any(port.suits(w) for port in ports)]
    add = partial(view.commands.add_node, centre=centre, link_to=ports[0])
    QuickMenu(
        view, fitting, view.viewport().mapToGlobal(view.mapFromScene(centre - CARD.center())), add
    )


def offer_links(view: CanvasView) -> None:
    """A menu of the links that the selected node could send. Those that it has are ticked."""
    document, menu = view.document, QMenu(view)
    workflow, widgets = document.workflow, document.widgets
    (node,) = view.canvas_scene.selection().nodes
    here, present = view.canvas_scene.nodes[node].pos(), {link.key for link in workflow.links}
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def toggle(link: Link, checked: bool = False) -> None:
        if link.key in present:
            document.edit("Remove link", lambda flow: edits.remove(flow, Parts(links=[link.key])))
        else:
            document.edit("Link", lambda flow: edits.add_link(flow, link, widgets))

    nodes = view.canvas_scene.nodes
    nearest = sorted(nodes, key=lambda other: (nodes[other].pos() - here).manhattanLength())
    for target in nearest[:_MOST_TARGETS]:
        usual = sensible_link(workflow, widgets, node, target)
        for link in sorted(
            links_from(workflow, widgets, node, target), key=lambda one: one != usual
        ):
            output, input = ports_of(workflow, link, widgets)
            assert output is not None and input is not None
            words = f"{document.title_of(target)[:40]}: {output.title} → {input.title}"
            action = menu.addAction(menu_text(words))
            action.setCheckable(True)
            action.setChecked(link.key in present)
            action.triggered.connect(partial(toggle, link))
    if menu.isEmpty():
        menu.deleteLater()
        document.refused.emit("No other node can take what this one sends.")
        return
    menu.popup(view.viewport().mapToGlobal(view.mapFromScene(here + CARD.topRight())))
    menu.setActiveAction(
        next((one for one in menu.actions() if not one.isChecked()), menu.actions()[0])
    )
