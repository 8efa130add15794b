import base64
import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import pytest
from click.testing import CliRunner
from driving import Driver
from hypothesis import given, settings
from hypothesis import strategies as st

from satsuma.app.cli import main
from satsuma.app.headless import run_with_progress
from satsuma.app.orange.converting import read_ows
from satsuma.app.orange.inert import SettingsReader
from satsuma.core import SatsumaError
from satsuma.core.graph.file import read_workflow
from satsuma.core.graph.workflow import Workflow
from satsuma.widgets import all_widgets

FIELD = Path(__file__).parents[3] / "shared/field/ows"
needs_field = pytest.mark.skipif(not FIELD.is_dir(), reason="needs ../shared")


def ows(folder, *nodes, links=()):
    """Nodes are (class, settings), where bytes are a pickle; links (from, channel, to, channel)."""
    parts = ["<scheme version='2.0'><nodes>"]
    parts += [
        f"<node id='{at}' qualified_name='Orange.w.OW{kind}' position='({at * 120}, 0)'/>"
        for at, (kind, _) in enumerate(nodes)
    ]
    parts.append("</nodes><links>")
    link = "<link source_node_id='{}' source_channel='{}' sink_node_id='{}' sink_channel='{}'/>"
    parts += [link.format(*one) for one in links]
    parts.append("</links><node_properties>")
    for at, (_, saved) in enumerate(nodes):
        form = "pickle" if isinstance(saved, bytes) else "literal"
        words = base64.b64encode(saved).decode() if form == "pickle" else escape(str(saved))
        parts.append(f"<properties node_id='{at}' format='{form}'>{words}</properties>")
    (folder / "w.ows").write_text("".join([*parts, "</node_properties></scheme>"]), "utf-8")
    return folder / "w.ows"


def convert(path):
    return read_ows(path, all_widgets())


@pytest.mark.parametrize("path", sorted(FIELD.glob("*.ows")), ids=lambda path: path.stem)
def test_a_real_file_keeps_all_its_parts_through_a_save(path, tmp_path):
    done = CliRunner().invoke(main, ["convert", str(path), str(tmp_path / "w.workflow")])
    assert (done.exit_code, "could not be read" in done.output) == (0, False)
    assert "out of our range" not in done.output
    flow, scheme = read_workflow(tmp_path / "w.workflow", all_widgets())[0], ElementTree.parse(path)
    assert flow == convert(path)[0]
    assert [node.title for node in flow.nodes.values()] == [
        node.get("title") for node in scheme.iter("node")
    ]
    assert len(flow.links) == len(list(scheme.iter("link")))
    assert len(flow.notes) == len(scheme.findall("annotations/*")) + bool(done.output)
    states = run_with_progress(flow, all_widgets())
    failed = {flow.nodes[key].widget for key, state in states.items() if state.status == "error"}
    assert {widget for widget in failed if not widget.startswith("orange.")} <= {"file"}


@needs_field
def test_a_selection_of_mistakes_reaches_the_plot():
    flow, _ = convert(FIELD / "orange3__470-misclassification-scatterplot.ows")
    states = run_with_progress(flow, all_widgets())
    found = {flow.nodes[key].widget: state.result.summary for key, state in states.items()}
    matrix = found["confusion_matrix"]["matrix"]
    mistakes = 150 - sum(matrix[at][at] for at in range(3))
    assert found["scatter_plot"]["subset_rows"] == mistakes > 0


def test_settings_mean_the_same_and_translated_links_join(tmp_path):
    tree = {"limit_depth": True, "max_depth": 1, "limit_min_leaf": False}
    path = ows(
        tmp_path,
        ("File", {}),
        ("TreeLearner", pickle.dumps(tree)),
        ("TestAndScore", {"n_folds": 3}),
        ("LogisticRegression", {"C_index": 61}),
        links=[(0, "Podatki", 2, "Podatki"), (1, "Učenec", 2, "Učenec")],
    )
    flow, remarks = convert(path)
    _, tree, score, logistic = (node.settings for node in flow.nodes.values())
    assert (tree["min_leaf"], score["folds"], logistic["c"]) == (None, 10, 1)
    scores = run_with_progress(flow, all_widgets())["test_and_score_3"].result.summary["scores"]
    assert scores["tree_2"]["accuracy"] == pytest.approx(2 / 3)
    assert "a guess" in " ".join(remarks)


def test_distances_fold_into_the_clustering(tmp_path):
    nodes = ("File", {}), ("Distances", {}), ("HierarchicalClustering", {"linkage": 0, "top_n": 2})
    links = (0, "Data", 1, "Data"), (1, "Distances", 2, "Distances")
    states = run_with_progress(convert(ows(tmp_path, *nodes, links=links))[0], all_widgets())
    assert list(states) == ["datasets_1", "hierarchical_clustering_3"]
    assert states["hierarchical_clustering_3"].result.summary["sizes"] == [50, 100]


def test_k_means_and_correlations_keep_their_settings(tmp_path):
    nodes = ("KMeans", {"k": 5, "normalize": False}), ("Correlations", {"correlation_type": 1})
    means, pairs = (node.settings for node in convert(ows(tmp_path, *nodes))[0].nodes.values())
    assert (means["clusters"], means["scale"], pairs["method"]) == (5, False, "spearman")


def test_a_pickle_that_would_write_a_file_writes_nothing(tmp_path):
    class Writer:
        def __reduce__(self):
            return open, (str(tmp_path / "written"), "w")

    flow, _ = convert(ows(tmp_path, ("Other", pickle.dumps({"a": Writer()}))))
    assert flow.nodes["other_1"].settings["a"]["class"] == "open"
    assert not (tmp_path / "written").exists()


def doubling(times):
    value = ()
    for _ in range(times):
        value = value, value
    return pickle.dumps({"a": value})


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (lambda: doubling(30), "more than 1,000,000 values"),
        (lambda: b")" + b"\x85" * 100_000 + b".", "nested too deeply"),
        (lambda: b"]\x94h\x00a.", "nested too deeply"),
        (lambda: "[" * 100 + "]" * 100, "nested too deeply"),
        (lambda: "[" + "1," * 3_000_000 + "]", "more than 1,000,000 values"),
        (lambda: " " * 17 * 2**20, "at most 16 MiB"),
    ],
)
def test_too_much_is_refused(tmp_path, saved, cause):
    with pytest.raises(SatsumaError, match=cause):
        convert(ows(tmp_path, ("File", saved())))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<!DOCTYPE s [<!ENTITY a 'b'>]><scheme>&a;</scheme>", "entities"),
        ("<scheme>" + "<a>" * 30_000, "more than 20,000 parts"),
        ("<scheme><nodes>", "damaged"),
        ("<scheme><links><link/></links></scheme>", "damaged"),
        ("<html/>", "not an Orange workflow"),
    ],
    ids=range(5),
)
def test_bad_xml_is_refused(tmp_path, content, cause):
    (tmp_path / "w.ows").write_text(content)
    with pytest.raises(SatsumaError, match=cause):
        convert(tmp_path / "w.ows")


WORDS = st.text(st.characters(codec="ascii"), max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**62), 2**62) | st.floats(-9, 9) | WORDS,
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(WORDS, inner),
    max_leaves=12,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(VALUES, st.integers(0, 5))
def test_plain_data_read_back_in_every_protocol(value, protocol):
    written = base64.b64encode(pickle.dumps(value, protocol)).decode()
    assert SettingsReader().read("pickle", written) == json.loads(json.dumps(value))


def test_damaged_settings_lose_only_themselves(tmp_path):
    flow, remarks = convert(ows(tmp_path, ("KNNLearner", b"\x80\x04}"), ("SVM", {"C": -1})))
    assert [node.settings.get("k") for node in flow.nodes.values()] == [5, None]
    assert re.search("could not be read.*c, out of our range", " ".join(remarks))


def test_the_window_never_saves_over_an_ows_file(qt, tmp_path):
    path = ows(tmp_path, ("File", {}), ("Nomogram", {}), links=[(0, "Data", 1, "Data")])
    driver = Driver(tmp_path, Workflow())
    driver.window.files.open(path)
    assert list(driver.document.workflow.nodes) == ["datasets_1", "nomogram_2"]
    assert (driver.document.path, driver.window.files.name) == (None, "w")
    driver.close()
