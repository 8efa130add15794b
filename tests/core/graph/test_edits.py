import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from making import workflow

from satsuma.core import SatsumaError
from satsuma.core.graph import edits
from satsuma.core.graph.cycles import nodes_on_cycles
from satsuma.core.graph.edits import Parts
from satsuma.core.graph.history import History
from satsuma.core.graph.layout import COLUMN, ROW, arrange
from satsuma.core.graph.linking import sensible_link
from satsuma.core.graph.workflow import Link
from satsuma.widgets import all_widgets

WIDGETS = all_widgets()
NODES = {
    "d": "datasets",
    "s": "data_sampler",
    "r": "randomize",
    "t": "tree",
    "p": "predictions",
    "v": "tree_viewer",
    "plot": "scatter_plot",
    "score": "test_and_score",
}


def keys(flow):
    return {" ".join(link.key) for link in flow.links}


@pytest.mark.parametrize(
    ("links", "dragged", "onto", "expected"),
    [
        ([], "d.data", "plot", "d.data plot.data"),
        (["d.data plot.data"], "v.selected", "plot", "v.selected plot.subset"),
        ([], "s.sample", "p", "s.sample p.data"),
        (["s.sample t.data", "t.model p.models"], "s.sample", "p", "s.remaining p.data"),
        (["s.sample r.data", "r.data t.data"], "s.sample", "p", "s.remaining p.data"),
        (["s.sample plot.data"], "s.sample", "p", "s.sample p.data"),
        (["s.sample score.data"], "s.sample", "score", "s.remaining score.test_data"),
        (["s.sample t.data"], "s.sample", "score", "s.sample score.data"),
        ([], "s.remaining", "t", "s.remaining t.data"),
        ([], "t.learner", "p", "t.model p.models"),
        ([], "t.model", "score", "t.learner score.learners"),
        (["d.data t.data"], "r.data", "t", "r.data t.data"),
    ],
)
def test_a_drop_on_a_body_picks_the_sensible_ports(links, dragged, onto, expected):
    source, output = dragged.split(".")
    link = sensible_link(workflow(*links, **NODES), WIDGETS, source, onto, output)
    assert " ".join(link.key) == expected


def test_wrong_types_and_cycles_are_refused_with_the_reason():
    flow = workflow("s.sample r.data", **NODES)
    assert (
        sensible_link(flow, WIDGETS, "d", "v", input="tree")
        == "Wrong type: “Datasets” sends data, and “Tree Viewer” takes a tree."
    )
    with pytest.raises(SatsumaError, match="cycle: “Data Sampler” already feeds “Randomize”"):
        edits.add_link(flow, Link.between("r", "data", "s", "data"), WIDGETS)


def test_a_single_input_gives_up_its_link_and_a_many_input_does_not():
    flow = workflow("d.data t.data", "t.learner score.learners", t2="tree", **NODES)
    for link in (
        Link.between("r", "data", "t", "data"),
        Link.between("t2", "learner", "score", "learners"),
    ):
        flow = edits.add_link(flow, link, WIDGETS)
    assert keys(flow) == {"r.data t.data", "t.learner score.learners", "t2.learner score.learners"}


def test_splicing():
    flow = workflow("d.data t.data", **NODES)
    assert keys(edits.splice(flow, flow.links[0], "r", WIDGETS)) == {
        "d.data r.data",
        "r.data t.data",
    }
    assert edits.splice(flow, flow.links[0], "v", WIDGETS) == flow


def test_splicing_makes_room():
    flow = workflow("d.data t.data", "t.model v.tree", **NODES)
    flow = edits.place(flow, {"d": (0, 0), "r": (100, 0), "t": (200, 0), "v": (400, 0)})
    nodes = edits.splice(flow, flow.links[0], "r", WIDGETS).nodes
    assert [nodes[node].position[0] for node in "drtv"] == [0, 190, 380, 580]


def test_a_copy_has_its_inner_links_and_free_names():
    flow = workflow(
        "d.data r.data", "r.data t.data", d="datasets", r=("randomize", {"seed": 4}), t="tree"
    )
    grown, added = edits.paste(
        flow, edits.excerpt(flow, Parts(nodes=["r", "t"])), (10, 10), WIDGETS
    )
    assert added.nodes == ["r_2", "t_2"]
    assert keys(grown) - keys(flow) == {"r_2.data t_2.data"}
    assert (grown.nodes["r_2"].settings["seed"], grown.title_of("t_2", WIDGETS)) == (4, "Tree (2)")


def test_linking_test_data_sets_the_method_and_unlinking_takes_it_back():
    flow = workflow(**NODES)
    linked = edits.add_link(flow, Link.between("d", "data", "score", "test_data"), WIDGETS)
    linked = edits.follow_links(flow, linked, WIDGETS)
    assert linked.nodes["score"].settings["method"] == "test_data"
    unlinked = edits.follow_links(linked, edits.remove(linked, Parts(nodes=["d"])), WIDGETS)
    assert unlinked.nodes["score"].settings["method"] == "cross_validation"


def test_a_gesture_is_one_step():
    start = workflow(t="tree")
    history, drag = History(start), object()
    for depth in (1, 2, 3):
        history.commit(edits.set_settings(history.current, "t", {"max_depth": depth}), "Drag", drag)
    history.undo()
    assert (history.current, history.undo_label, history.redo_label) == (start, None, "Drag")
    history.redo()
    assert history.current.nodes["t"].settings["max_depth"] == 3


@given(st.sets(st.tuples(st.integers(0, 8), st.integers(0, 8)), max_size=14))
def test_cycles_and_layout_of_any_graph(pairs):
    flow = workflow(
        *(f"n{a}.data n{b}.data" for a, b in pairs), **{f"n{n}": "randomize" for n in range(9)}
    )
    cyclic = {n for n in flow.nodes if n in flow.downstream(x.target for x in flow.links_out_of(n))}
    assert nodes_on_cycles(flow.nodes, flow.links) == cyclic
    places = arrange(flow)
    for (x1, y1), (x2, y2) in itertools.combinations(places.values(), 2):
        assert abs(x1 - x2) >= COLUMN or abs(y1 - y2) >= ROW - 1
    assert cyclic or all(places[link.source][0] < places[link.target][0] for link in flow.links)
