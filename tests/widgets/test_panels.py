"""What a gesture in each panel does."""

import numpy as np
import pytest
from making import noisy_table, with_sources, workflow


def test_searching_and_choosing_a_data_set(make_window):
    driver = make_window(workflow(d="datasets"))
    panel = driver.dock("d")
    panel.search.setFocus()
    driver.type("antarctic")
    assert driver.cells(panel.list) == [["Penguins", "344", "species, 3 classes"]]
    driver.click_cell(panel.list, 0, 0)
    assert driver.result("d").summary == {"rows": 344, "features": 7}
    assert "CC0" in panel.credit.text()


def test_a_drag_of_a_slider_is_one_edit(show):
    driver, panel = show("tree")
    slider = panel.form.controls["max_depth"].slider
    driver.drag(slider, (200, 11), (90, 11), (2, 11))
    assert driver.result("it").summary == {"nodes": 3, "leaves": 2, "depth": 1}
    driver.keys("Ctrl+Z")
    assert not driver.document.is_modified
    assert panel.form.controls["max_depth"].box.text() == "off"


def test_undo_works_from_inside_a_number_box(show):
    driver, panel = show("tree")
    panel.form.controls["stop_at_majority"].box.setFocus()
    driver.keys("Ctrl+A")
    driver.type("60")
    driver.keys("Return")
    assert driver.settings("it")["stop_at_majority"] == 0.6
    driver.keys("Ctrl+Z")
    assert not driver.document.is_modified


@pytest.mark.parametrize(
    ("widget", "button"), [("randomize", "Shuffle"), ("data_sampler", "Sample Data")]
)
def test_the_button_draws_anew_unless_replicable(show, widget, button):
    driver, panel = show(widget)
    first = driver.result("it").outputs
    driver.press(panel, button)
    assert driver.result("it").outputs == first
    driver.click(panel.form.controls["replicable"].box, (8, 14))
    driver.press(panel, button)
    assert driver.settings("it")["seed"] != 0
    assert driver.result("it").outputs != first


def test_picking_folding_and_copying_in_the_tree_viewer(show):
    driver, panel = show("tree_viewer", "d.data t.data", "t.model it.tree", t="tree")
    area, tree = panel.area, panel.view.model.tree

    def box(*path):
        return area.frame.box(area.frame.layout.nodes.tolist().index(tree.node_at(path)))

    assert area.frame.lines == 4
    assert all(area.rect().contains(area.frame.box(at, True).toRect()) for at in range(9))
    assert "IF petal length &gt; 2.45<br>AND petal width ≤ 1.75" in area.tip_at(box(1, 0).center())
    driver.click(area, box(1, 0).center())
    driver.click(area, box(0).center(), keys="ctrl")
    assert driver.settings("it")["selection"] == [[1, 0], [0]]
    corner = box(1).bottomRight()
    driver.click(area, (corner.x() - 4, corner.y() - 1))
    assert len(area.frame.layout.nodes) == 3
    driver.document.set_settings("t", {"max_depth": 2})
    assert driver.result("it").summary == {"nodes": 5, "leaves": 3, "selected_rows": 104}
    driver.clipboard.clear()
    driver.press(panel, "Copy rules")
    while not driver.clipboard.text():
        driver.settle()
    assert driver.clipboard.text() == panel.view.model.rules()


def test_a_large_tree_opens_readable_and_zooms_onto_a_node(make_window):
    widgets = with_sources(given=noisy_table(10_000))
    links = "d.data t.data", "t.model it.tree"
    flow = workflow(
        *links, widgets=widgets, d="given", t=("tree", {"max_depth": 25}), it="tree_viewer"
    )
    area = make_window(flow, widgets).dock("it").area
    places = np.arange(len(area.frame.layout.nodes))
    assert len(places) > 1_000
    assert area.frame.is_card(places)[0]
    assert 0 < area.frame.x.min() < area.frame.x.max() < area.width()
    area.zoom_by(10_000)
    assert area.frame.lines == 4
    assert any(area.rect().contains(area.frame.box(at).center().toPoint()) for at in places)


def test_selecting_in_the_scatter_plot(show, iris):
    driver, panel = show(("scatter_plot", {"x": "petal length", "y": "petal width"}))
    at = panel.plot.to_pixel
    driver.drag(panel.plot, at(0.9, 0.03), at(2.5, 0.9))
    assert driver.result("it").outputs["selected"] == iris.take(np.arange(50))
    driver.press(panel, "Lasso")
    driver.drag(
        panel.plot, at(6.5, 1.5), at(7.05, 1.5), at(7.05, 2.55), at(6.5, 2.55), keys="shift"
    )
    assert driver.result("it").summary["selected_rows"] == 50 + (iris["petal length"] > 6.5).sum()
    assert "Row 119" in panel.plot.tip_at(at(6.9, 2.3))
    driver.click(panel.plot, at(6.9, 2.3))
    assert driver.result("it").outputs["selected"].row_numbers().tolist() == [119]
    driver.click(panel.plot, at(1, 2))
    assert driver.result("it").outputs["selected"] is None


def test_the_best_pair_becomes_the_axes(show):
    driver, panel = show("scatter_plot")
    driver.press(panel, "Best pairs")
    driver.click_cell(panel.pairs, 0, 0)
    assert [driver.result("it").summary[axis] for axis in "xy"] == ["petal length", "petal width"]


def test_many_points_are_drawn_where_they_lie(make_window):
    data = noisy_table(20_000)
    widgets = with_sources(given=data)
    driver = make_window(
        workflow("d.data it.data", widgets=widgets, d="given", it="scatter_plot"), widgets
    )
    plot = driver.dock("it").plot
    picture = plot.grab().toImage()
    for row in (data["x0"].argmax(), data["x1"].argmin()):
        assert (
            picture.pixelColor(plot.to_pixel(data["x0"][row], data["x1"][row]).toPoint()).name()
            != "#ffffff"
        )
    assert picture.pixelColor(plot.to_pixel(3.5, 3.5).toPoint()).name() == "#ffffff"


def test_sorting_and_selecting_in_the_table(show):
    driver, panel = show("data_table")
    for _ in range(2):
        driver.click_heading(panel.rows, 1)
    assert driver.cells(panel.rows)[0][:2] == ["virginica", "7.9"]
    driver.click_cell(panel.rows, 0, 1)
    driver.click_cell(panel.rows, 2, 1, keys="shift")
    driver.click_cell(panel.rows, 1, 1, keys="ctrl")
    assert driver.result("it").outputs["selected"].row_numbers().tolist() == [132, 119]


@pytest.mark.parametrize(
    ("widget", "data", "point", "rows"),
    [
        ("box_plot", "iris", (5.1, 0), 28),
        ("box_plot", "titanic", (99, 1), 212),
        ("distributions", "titanic", (2.8, 300), 673),
    ],
)
def test_clicking_a_box_or_a_bar(show, widget, data, point, rows):
    driver, panel = show(widget, data=data)
    driver.click(panel.plot, panel.plot.to_pixel(*point))
    assert driver.result("it").summary["selected_rows"] == rows
    assert sum(mark.selected for mark in panel.plot.marks) == 1


def test_the_confusion_matrix_shows_its_working(show):
    links = "d.data t.data", "d.data p.data", "t.model p.models", "p.results it.results"
    driver, panel = show(
        ("confusion_matrix", {"positive": "virginica"}), *links, t="tree", p="predictions"
    )
    assert driver.cells(panel.grid)[2:] == [
        ["virginica", "0", "2", "48", "50"],
        ["Total", "50", "51", "49", "150"],
    ]
    assert [panel.grid.cell(2, at).corner for at in (1, 2, 3)] == ["FN", "FN", "TP"]
    assert driver.cells(panel.rates)[3] == ["Recall", "TP / (TP + FN)", "48 / 50", "0.960"]
    driver.press(panel, "Wrong")
    assert driver.result("it").summary["selected_rows"] == 3
    driver.click_cell(panel.grid, 1, 2)
    assert driver.result("it").summary["selected_rows"] == 49


def test_rank_shows_the_reference_numbers_and_takes_a_pick(show):
    driver, panel = show("rank", data="sailing")
    assert driver.cells(panel.grid) == [
        ["company", "0.221", "0.141", "0.141"],
        ["outlook", "0.129", "0.130", "0.085"],
        ["sailboat", "0.005", "0.005", "0.003"],
    ]
    driver.click_cell(panel.grid, 1, 0)
    assert driver.result("it").summary["kept"] == ["company", "sailboat"]
    driver.document.set_settings("d", {"name": "iris"})
    driver.settle()
    assert driver.cells(panel.grid)[0] == ["petal length", "1.086", "0.544", "0.423"]


def test_test_and_score_names_the_class_and_shows_both_sides(show):
    driver, panel = show(
        "test_and_score", "d.data it.data", "t.learner it.learners", data="titanic", t="tree"
    )
    scores, cells = driver.result("it").summary["scores"]["t"], driver.cells(panel.grid)
    assert cells[0] == ["Accuracy", f"{scores['train_accuracy']:.3f}", f"{scores['accuracy']:.3f}"]
    assert cells[4][0] == "Recall (yes)"
    driver.click_cell(panel.grid, 4, 0)
    assert panel.legend.keys[0].text == "Recall (yes)"


def test_predictions_mark_the_errors(show):
    links = "d.data t.data", "d.data it.data", "t.model it.models"
    driver, panel = show("predictions", *links, t="tree")
    assert driver.cells(panel.scores)[0][:2] == ["Tree", "0.980"]
    assert [row + 1 for row in range(150) if panel.rows.cell(row, 1).mark] == [71, 107, 130]


def test_an_invalid_setting_can_be_reset(show):
    driver, _ = show(("tree", {"max_depth": "deep", "min_leaf": 7}))
    assert "max_depth" in driver.window.panels.docked.messages.text()
    driver.press(driver.window.panels.docked, "Reset the invalid settings")
    assert (driver.settings("it")["max_depth"], driver.settings("it")["min_leaf"]) == (None, 7)
