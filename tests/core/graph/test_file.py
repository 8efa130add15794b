import json

import pytest
from making import document, workflow

from satsuma.core import SatsumaError
from satsuma.core.graph import edits
from satsuma.core.graph.file import MOST_BYTES, OpenWindow, View, dump_workflow, parse_workflow
from satsuma.core.graph.workflow import Arrow, TextNote
from satsuma.widgets import all_widgets


def parse(content):
    return parse_workflow(
        content if isinstance(content, bytes) else json.dumps(content).encode(), all_widgets()
    )


def test_everything_comes_back():
    flow = workflow("d.data t.data", d="datasets", t=("tree", {"max_depth": 3}))
    flow = edits.enable_link(edits.rename(flow, "t", 'Drevo "č" <b>'), ("d.data", "t.data"), False)
    flow = edits.put_note(flow, TextNote(text="two\nlines", position=(1, 2), color="blue"))
    flow = edits.put_note(flow, Arrow(start=(0, 0), end=(5, 5)))
    view = View(
        docked="t", windows=[OpenWindow(node="d", geometry=(1, 2, 300, 400))], selected=["t"]
    )
    content = dump_workflow(flow, view)
    assert parse(content) == parse(b"\xef\xbb\xbf" + content) == (flow, view)
    assert dump_workflow(*parse(content)) == content


def test_saving_writes_every_setting_and_position():
    saved = json.loads(dump_workflow(workflow("d.data t.data", d="datasets", t="tree")))
    assert saved["nodes"][1]["settings"] == all_widgets()["tree"].defaults()
    assert saved["nodes"][0]["position"][0] < saved["nodes"][1]["position"][0]


def test_what_is_unknown_is_kept():
    written = document(
        "a.x t.y", a=("alien", {"deep": [{"er": 1}]}), t=("tree", {"new": 1, "min_leaf": "x"})
    )
    written["steps"], written["nodes"][0]["colour"] = [1], "red"
    saved = json.loads(dump_workflow(*parse(written)))
    assert (saved["steps"], saved["nodes"][0]["colour"]) == ([1], "red")
    assert saved["nodes"][0]["settings"] == {"deep": [{"er": 1}]}
    assert saved["nodes"][1]["settings"].items() >= {"new": 1, "min_leaf": "x"}.items()
    assert saved["links"][0]["from"] == "a.x"


def test_nodes_without_a_position_do_not_cover_others():
    written = document("a.data b.data", "b.data c.data", a="datasets", b="randomize", c="rank")
    written["nodes"][1]["position"] = [0, 0]
    assert len({node.position for node in parse(written)[0].nodes.values()}) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "bad JSON"),
        (b"\x89PNG\r\n", "UTF-8"),
        (b"[" * 100_000, "recursion limit"),
        (b'{"min_leaf": 1e999}', "Out of range"),
        (b"[]", "not a workflow"),
        (document() | {"version": 2}, "version 2, from a newer"),
        (document() | {"version": 0}, "version"),
        (document() | {"nodes": [{"id": "a"}]}, "nodes.0.widget"),
        (document(**{"../x": "tree"}), "nodes.0.id"),
        (document() | {"nodes": [{"id": "a", "widget": "tree"}] * 2}, "ID “a”"),
        (document("a.data b.data", a="datasets"), "“b”, and there is no such node"),
        (document("a b", a="datasets", b="tree"), "links.0.from"),
        (document(**{f"n{at}": "tree" for at in range(2_001)}), "at most 2,000 nodes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(SatsumaError, match=cause):
        parse(content)


def test_a_huge_file_is_refused():
    with pytest.raises(SatsumaError, match="at most 64 MiB"):
        parse(b" " * (MOST_BYTES + 1))
