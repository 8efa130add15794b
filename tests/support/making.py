"""Short ways to make tables and workflows, and to run them."""

import json

import numpy as np
import pandas as pd

from satsuma.app.headless import run_with_progress
from satsuma.core import Table, TreeLearner
from satsuma.core.data.readers.options import ReadOptions
from satsuma.core.data.readers.reading import read
from satsuma.core.data.readers.source import Source
from satsuma.core.graph.file import parse_workflow
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.core.settings import Settings
from satsuma.widgets import all_widgets

NO_LIMITS = {"min_leaf": None, "min_split": None, "stop_at_majority": None}
FULL_TREE = TreeLearner(**NO_LIMITS)


def table(target="y", metas=(), **columns):
    return Table.from_frame(pd.DataFrame(columns), target if target in columns else None, metas)


def noisy_table(rows, features=4, classes=3, seed=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, features))
    signal = x[:, 0] + x[:, 1] * x[:, -1] + random.normal(size=rows) * 0.5
    y = np.digitize(signal, np.linspace(-1, 1, classes - 1)).astype(str) if classes else signal
    return table(y=y, **{f"x{at}": x[:, at] for at in range(features)})


def document(*links, **nodes):
    """A file's JSON. A node is a widget's ID, or that and its settings; a link is "a.x b.y"."""
    nodes = {key: (node, {}) if isinstance(node, str) else node for key, node in nodes.items()}
    return {
        "format": "satsuma-workflow",
        "version": 1,
        "nodes": [{"id": key, "widget": w, "settings": s} for key, (w, s) in nodes.items()],
        "links": [dict(zip(("from", "to"), link.split(), strict=True)) for link in links],
    }


def workflow(*links, widgets=None, **nodes):
    content = json.dumps(document(*links, **nodes)).encode()
    return parse_workflow(content, widgets or all_widgets())[0]


def with_sources(**tables):
    """All the widgets, and one more for each table, which sends it as `data`."""

    def source(name, data):
        result = Result(caption=name, outputs={"data": data})
        outputs = (Output("data", Table),)
        return Widget(name, name, "data", "table", "", Settings, lambda _: result, outputs=outputs)

    return {**all_widgets(), **{name: source(name, data) for name, data in tables.items()}}


def run(*links, widgets=None, **nodes):
    """Each node's result. None may fail."""
    widgets = widgets or all_widgets()
    states = run_with_progress(workflow(*links, widgets=widgets, **nodes), widgets)
    failed = {
        node: state.result.messages for node, state in states.items() if state.status == "error"
    }
    assert not failed
    return {node: state.result for node, state in states.items()}


def run_widget(widget_id, data, **settings):
    """The result of a widget that takes one table."""
    widgets = with_sources(given=data)
    return run("given.data it.data", widgets=widgets, given="given", it=(widget_id, settings))["it"]


def read_bytes(content, name="data.csv", **options):
    content = content.encode() if isinstance(content, str) else content
    return read(name, lambda: Source(name, memoryview(content)), ReadOptions(**options))


def texts(result):
    return " ".join(message.text for message in result.messages)
