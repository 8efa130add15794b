import pytest
from making import workflow

from satsuma.core.graph import edits

PLACES = {"d": (0, 0), "t": (420, 0), "r": (0, 200), "v": (420, 200), "p": (420, 400)}


@pytest.fixture
def app(make_window):
    flow = workflow(
        "d.data t.data", d="datasets", t="tree", r="randomize", v="tree_viewer", p="scatter_plot"
    )
    driver = make_window(edits.place(flow, PLACES))
    yield driver
    while driver.document.history.undo_label:  # whatever a test did, undo takes it all back
        driver.document.undo()
    assert not driver.document.is_modified
    assert (set(driver.scene.nodes), len(driver.scene.links), driver.scene.notes) == (
        set(PLACES),
        1,
        [],
    )


def empty(app):
    return app.spot("r") + (app.spot("p") - app.spot("v"))


def test_the_ports_that_fit_light_up(app):
    app.drag(app.canvas, app.spot("d>data"), empty(app), release=False)
    lit = {node: [port.name for port in item.lit or ()] for node, item in app.scene.nodes.items()}
    assert lit == {"d": [], "t": ["data"], "r": ["data"], "v": ["row"], "p": ["data", "subset"]}
    app.release(app.canvas, app.spot("p.subset"))
    assert "d.data p.subset" in app.links


def test_a_wrong_type_and_a_cycle_are_refused_with_the_reason(app):
    app.drag(app.canvas, app.spot("d>data"), app.spot("v.tree"))
    assert app.canvas.hint.isVisible()
    assert "Wrong type" in app.canvas.hint.text()
    app.drag(app.canvas, app.spot("v.tree"), app.spot("t"))
    app.drag(app.canvas, app.spot("v>selected"), app.spot("t"))
    assert "cycle" in app.canvas.hint.text()
    assert app.links == {"d.data t.data", "t.model v.tree"}


def test_a_link_dropped_on_nothing_offers_what_fits(app):
    app.drag(app.canvas, app.spot("t>model"), empty(app))
    assert app.offered() == [
        "Tree Viewer",
        "Pythagorean Tree",
        "Explain",
        "Save Model",
        "Predictions",
    ]
    app.keys("Down", "Down", "Down", "Down", "Return")
    assert "t.model predictions.models" in app.links
    app.activate()
    app.keys("Ctrl+Z")
    assert set(app.scene.nodes) == set(PLACES)


def test_a_node_dropped_on_a_link_is_spliced_in(app):
    app.drag(app.canvas, app.spot("r"), app.along("d.data t.data"))
    assert app.links == {"d.data r.data", "r.data t.data"}
    assert app.result("t").summary["nodes"] > 50


def test_either_end_of_a_link_can_be_dragged_elsewhere(app):
    app.drag(app.canvas, app.spot("t.data"), app.spot("p"))
    assert app.links == {"d.data p.data"}
    app.drag(app.canvas, app.along("d.data p.data", 0.2), app.spot("r>data"))
    assert app.links == {"r.data p.data"}
    app.drag(app.canvas, app.spot("p.data"), empty(app))
    assert app.links == set()


def test_escape_abandons_a_drag(app):
    app.drag(app.canvas, app.spot("t.data"), empty(app), release=False)
    app.keys("Esc")
    app.release(app.canvas, empty(app))
    assert not app.document.is_modified
    assert app.scene.links["d.data", "t.data"].isVisible()


def test_a_link_can_be_switched_off(app):
    app.click(app.canvas, app.along("d.data t.data"))
    app.keys("Ctrl+E")
    assert "model" not in app.result("t").outputs
    app.keys("Ctrl+E")
    assert app.result("t").summary["nodes"] == 9


def test_select_move_copy_paste_and_delete(app):
    app.drag(app.canvas, (3, 3), app.spot("t"))
    assert app.scene.selection().nodes == ["d", "t"]
    app.keys("Down")
    assert app.document.workflow.nodes["t"].position == (420, 10)
    app.keys("Ctrl+C", "Ctrl+V", "Ctrl+D")
    assert app.links == {"d.data t.data", "d_2.data t_2.data", "d_2_2.data t_2_2.data"}
    assert len({node.position for node in app.document.workflow.nodes.values()}) == 9
    app.keys("Ctrl+A", "Del")
    assert not app.scene.items()


def test_renaming(app):
    app.click(app.canvas, app.spot("t"))
    app.keys("F2")
    app.type("<b>An oak</b>")
    app.keys("Return")
    assert app.scene.nodes["t"].title == app.window.panels.docked.title.text() == "<b>An oak</b>"
    assert "&lt;b&gt;An oak" in app.scene.nodes["t"].tip()


def test_notes_and_arrows(app):
    app.keys("N")
    app.type("An <i>idea</i>")
    app.keys("Esc", "A")
    app.drag(app.canvas, empty(app), app.spot("v"))
    note, arrow = app.document.workflow.notes
    assert note.text == app.scene.notes[0].toPlainText() == "An <i>idea</i>"
    assert arrow.end == pytest.approx((493, 244), abs=2)
    app.keys("N", "Esc")  # an empty note leaves nothing, not even a step to undo
    app.keys("Ctrl+Z")
    assert app.document.workflow.notes == (note,)


def test_zoom_fit_and_layout(app):
    fitted = app.canvas.zoom
    app.keys("Ctrl+=")
    assert app.canvas.zoom > fitted
    app.keys("Ctrl+L")
    assert app.document.workflow.nodes["t"].position == (220, 0)
    assert all(app.canvas.visible_area.contains(item.pos()) for item in app.scene.nodes.values())


def test_pause_holds_edits_back(app):
    app.keys("Ctrl+P")
    app.document.set_settings("t", {"max_depth": 1})
    assert (app.result("t").summary["nodes"], app.scene.nodes["t"].caption) == (9, "Paused")
    app.keys("Ctrl+P")
    assert app.scene.nodes["t"].caption == "3 nodes, depth 1"


def test_a_link_goes_around_a_card_in_its_way(app):
    app.document.edit("Move", lambda flow: edits.place(flow, {"r": (210, 0)}))
    curve, card = app.scene.links["d.data", "t.data"].curve, app.scene.nodes["r"]
    assert not any(card.contains(curve.pointAtPercent(at / 50) - card.pos()) for at in range(51))
