"""What a gesture does in the panels that make and reshape data."""

from making import workflow


def test_columns_are_filtered_and_sent_to_a_role(show):
    driver, panel = show("select_columns", data="penguins")
    panel.filter.setFocus()
    driver.type("bill")
    panel.lists["feature"].selectAll()
    driver.press(panel, "Send to Ignored")
    assert driver.settings("it")["roles"].keys() == {"bill_length_mm", "bill_depth_mm"}
    assert driver.result("it").summary["features"] == 5


def test_a_condition_is_added_and_typed(show):
    driver, panel = show("select_rows")
    driver.press(panel, "Add a condition")
    panel.conditions.forms[0].controls["value"].box.setFocus()
    driver.type("7")
    driver.keys("Return")
    assert driver.result("it").summary["matching_rows"] == 12
    driver.press(panel, "Remove: Condition 1")
    assert driver.result("it").summary["matching_rows"] == 150


def test_categories_are_merged_and_a_column_renamed(show):
    driver, panel = show("edit_columns")
    driver.click_cell(panel.categories.grid, 1, 0)
    driver.click_cell(panel.categories.grid, 2, 0, keys="ctrl")
    driver.press(panel, "Merge")
    driver.press(panel, "Move up")
    driver.click_cell(panel.columns, 4, 0)
    driver.type("kind")
    driver.keys("Return")
    target = driver.result("it").outputs["data"].target
    assert (target.name, target.values) == ("kind", ("versicolor or virginica", "setosa"))


def test_a_formula_is_clicked_together(show, iris):
    driver, panel = show("formula")
    driver.click_cell(panel.columns, 0, 0)
    driver.type(" * 2")
    driver.keys("Return")
    made = driver.result("it").outputs["data"]["new column"]
    assert made.tolist() == (iris["sepal length"] * 2).tolist()


def test_steps_change_places(show):
    driver, panel = show(("preprocess", {"steps": [{"step": "scale"}, {"step": "one_hot"}]}))
    driver.press(panel, "Move up: 2. One-hot")
    assert [step["step"] for step in driver.settings("it")["steps"]] == ["one_hot", "scale"]


def test_a_slider_changes_the_made_up_row(show):
    driver, panel = show("create_instance")
    slider = panel.controls["petal length"].slider
    driver.click(slider, (slider.width() - 2, 11))
    assert driver.result("it").summary["values"]["petal length"] == "6.9"


def test_painting_and_erasing(make_window):
    driver = make_window(workflow(it="paint_data"))
    panel = driver.dock("it")
    at = panel.easel.to_pixel
    driver.click(panel.easel, at(0.3, 0.3))
    driver.press(panel, "Point")
    driver.press(panel, "Class B")
    driver.click(panel.easel, at(0.8, 0.8))
    assert [point[2] for point in driver.settings("it")["points"]] == ["A", "A", "B"]
    driver.press(panel, "Eraser")
    driver.click(panel.easel, at(0.8, 0.8))
    assert driver.result("it").summary["rows"] == 2
