"""Runs the real `satsuma` command, and keeps writing what is on screen to a file.

It only looks. Usage: observed_app.py REPORT [ARGUMENTS...]
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QListWidget,
    QSlider,
    QWidget,
)

from satsuma.app import cli, launch
from satsuma.app.canvas.node_item import CARD
from satsuma.app.window.main_window import MainWindow
from satsuma.core.graph.widget import Input, Output
from satsuma.widgets.visualize.tree_viewer.view import TreeArea

REPORT = Path(sys.argv.pop(1))


def box(widget, rect=None):
    rect = rect or widget.rect()
    corner = widget.mapToGlobal(rect.topLeft())
    return [corner.x(), corner.y(), rect.width(), rect.height()]


def canvas_of(window):
    canvas = window.canvas

    def place(point):
        return canvas.viewport().mapToGlobal(canvas.mapFromScene(point)).toTuple()

    nodes = {
        node: {
            "at": place(item.pos() + CARD.center()),
            "caption": item.caption,
            "status": item.state.status,
            "lit": [port.name for port in item.lit or ()],
            "in": {
                p.name: place(item.anchor(p, False)) for p in item.ports if isinstance(p, Input)
            },
            "out": {
                p.name: place(item.anchor(p, True)) for p in item.ports if isinstance(p, Output)
            },
        }
        for node, item in canvas.canvas_scene.nodes.items()
    }
    links = canvas.canvas_scene.links.items()
    return nodes, {" ".join(key): place(link.curve.pointAtPercent(0.5)) for key, link in links}


def controls():
    found, words = {}, []
    for widget in filter(QWidget.isVisible, QApplication.allWidgets()):
        name = widget.accessibleName() or (
            widget.text() if isinstance(widget, QAbstractButton) else ""
        )
        if name:
            found[name.replace("&", "") + " slider" * isinstance(widget, QSlider)] = box(widget)
        if isinstance(widget, QLabel):
            words.append(widget.text())
        if isinstance(widget, QListWidget):
            prefix = "offer " if widget.window().objectName() == "popup" else "toolbox "
            for item in map(widget.item, range(widget.count())):
                found[prefix + item.text()] = box(widget.viewport(), widget.visualItemRect(item))
        if isinstance(widget, QComboBox) and widget.view().isVisible():
            for row in range(widget.count()):
                place = widget.view().visualRect(widget.model().index(row, 0))
                found[f"option {widget.itemText(row)}"] = box(widget.view().viewport(), place)
        if isinstance(widget, TreeArea) and widget.frame and len(widget.frame.layout.nodes) < 50:
            for place, node in enumerate(widget.frame.layout.nodes.tolist()):
                path = widget.cards.model.tree.path_to(node)
                found[f"tree node {path}"] = box(widget, widget.frame.box(place, True).toRect())
    return found, words


def report():
    if not MainWindow.opened:
        return
    window = MainWindow.opened[-1]
    (nodes, links), (found, words) = canvas_of(window), controls()
    active = QApplication.activeWindow()
    seen = {
        "nodes": nodes,
        "links": links,
        "controls": found,
        "words": words,
        "all": [[w.files.name, len(w.document.workflow.nodes)] for w in MainWindow.opened],
        "modified": window.isWindowModified(),
        "active": active.windowTitle() if active else "",
        "windows": list(window.panels.windows),
        "docked": window.panels.docked and window.panels.docked.node,
    }
    REPORT.with_suffix(".new").write_text(json.dumps(seen))
    REPORT.with_suffix(".new").replace(REPORT)


class WatchedWindow(MainWindow):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.watch = QTimer(self, interval=40)
        self.watch.timeout.connect(report)
        self.watch.start()


launch.MainWindow = WatchedWindow
cli.main()
