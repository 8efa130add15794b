"""The class, given on a real X server with the mouse and the keys alone."""

import json
import os
import re

import pandas as pd
import pytest
from desktop import AVAILABLE, TOOLS, Desktop

from satsuma.core import load_dataset
from satsuma.workflows import LESSONS

pytestmark = pytest.mark.skipif(
    not AVAILABLE and "CI" not in os.environ, reason=f"needs {', '.join(TOOLS)}"
)


@pytest.fixture
def desktop(qt, tmp_path):
    made = Desktop(tmp_path)
    yield made
    made.close()
    assert "Traceback" not in made.log.read_text()


def numbers(caption):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", caption)]


def link_to_new(desktop, node, port, at, typed):
    desktop.drag(desktop.node(node)["out"][port], at)
    desktop.type(typed)
    desktop.keys("Return")


def test_a_tree_is_caught_memorising_noise(desktop, tmp_path):
    desktop.start()
    desktop.click(desktop.control("New workflow"))
    desktop.drag(desktop.control("toolbox Datasets"), desktop.control("Canvas", 0.13, 0.12))
    link_to_new(desktop, "datasets", "data", desktop.control("Canvas", 0.33, 0.12), "rand")
    link_to_new(desktop, "randomize", "data", desktop.control("Canvas", 0.70, 0.12), "tree")
    desktop.click(desktop.control("Canvas", 0.45, 0.42), times=2)
    desktop.type("predictions")
    desktop.keys("Return")
    for source, port in (("tree", "model"), ("randomize", "data")):
        desktop.drag(desktop.node(source)["out"][port], desktop.node("predictions")["at"])
    link_to_new(desktop, "predictions", "results", desktop.control("Canvas", 0.70, 0.42), "conf")

    seen = desktop.captions()
    assert numbers(seen["predictions"])[0] == pytest.approx(0.80, abs=0.05)
    wrong, rows = numbers(seen["confusion_matrix"])
    assert 1 - wrong / rows == pytest.approx(numbers(seen["predictions"])[0], abs=0.005)

    desktop.click(desktop.node("tree")["at"])
    desktop.click(desktop.control("Switch all limits off"))
    seen = desktop.captions()
    assert numbers(seen["predictions"])[0] >= 0.99
    assert 145 <= numbers(seen["tree"])[0] <= 179

    desktop.click(desktop.control("Canvas", 0.6, 0.75))
    desktop.keys("space")
    desktop.type("test")
    desktop.keys("Return")
    for source, port in (("randomize", "data"), ("tree", "learner")):
        desktop.drag(desktop.node(source)["out"][port], desktop.node("test_and_score")["at"])
    before = desktop.captions()
    train, test = numbers(before["test_and_score"])
    assert train >= 0.99
    assert test == pytest.approx(1 / 3, abs=0.08)

    assert desktop.fresh()["modified"]
    desktop.keys("ctrl+s")
    desktop.until(lambda seen: seen["active"] == "Save as")
    desktop.type("noise")
    desktop.keys("Return")
    desktop.until(lambda seen: not seen["modified"] and seen["active"].startswith("noise"))
    desktop.click(desktop.node("confusion_matrix")["at"], times=2)
    desktop.until(lambda seen: seen["active"] == "Confusion Matrix")
    desktop.keys("ctrl+s")
    links = set(desktop.fresh()["links"])
    assert len(json.loads((tmp_path / "noise.workflow").read_text())["links"]) == len(links) == 7
    assert desktop.quit() == 0

    desktop.start()
    desktop.click(desktop.control("noise.workflow"))
    assert desktop.captions() == before
    again = desktop.fresh()
    assert set(again["links"]) == links
    assert (again["docked"], again["windows"]) == ("test_and_score", ["confusion_matrix"])


def test_a_popped_out_panel_stays_in_front_of_the_main_window(desktop):
    desktop.start("first-tree")
    desktop.click(desktop.node("viewer")["at"], times=2)
    desktop.until(lambda seen: seen["active"] == "Tree Viewer")
    desktop.click((1200, 650))  # the empty inspector, which the panel does not cover
    desktop.until(lambda seen: seen["active"].startswith("first-tree"))
    desktop.click(desktop.control("tree node [0]"))
    assert desktop.captions()["plot"] == "50 of 150 lit"


def test_a_node_picked_in_the_viewer_reaches_every_view(desktop):
    desktop.start("first-tree")
    assert desktop.captions()["plot"] == "54 of 150 lit"
    desktop.click(desktop.control("tree node [1, 0, 1]"))
    seen = desktop.captions()
    assert seen["plot"] == "6 of 150 lit"
    assert seen["table"] == "6 rows"
    assert seen["rank"] == "best: petal width"
    desktop.keys("ctrl+z")
    seen = desktop.captions()
    assert (seen["plot"], seen["rank"]) == ("54 of 150 lit", "best: petal length")


def test_penguins_go_from_a_file_to_predictions_in_a_workbook(desktop, tmp_path):
    load_dataset("penguins").to_frame().to_csv(tmp_path / "penguins.csv", index=False)
    desktop.start()
    desktop.click(desktop.control("New workflow"))
    desktop.drag(desktop.control("toolbox File"), desktop.control("Canvas", 0.13, 0.12))
    desktop.click(desktop.control("Open…"))
    desktop.until(lambda seen: seen["active"] == "Open data")
    desktop.type("penguins.csv")
    desktop.keys("Return")
    assert desktop.captions()["file"] == "penguins · 344 rows"
    desktop.click(desktop.control("Target"))
    desktop.click(desktop.control("option sex"))
    link_to_new(desktop, "file", "data", desktop.control("Canvas", 0.33, 0.12), "sampler")
    link_to_new(desktop, "data_sampler", "sample", desktop.control("Canvas", 0.7, 0.12), "tree")
    link_to_new(desktop, "tree", "model", desktop.control("Canvas", 0.33, 0.42), "predictions")
    desktop.drag(
        desktop.node("data_sampler")["out"]["remaining"], desktop.node("predictions")["at"]
    )
    link_to_new(desktop, "predictions", "predictions", desktop.control("Canvas", 0.7, 0.42), "save")
    seen = desktop.captions()
    assert seen["data_sampler"] == "241 in · 103 left"
    desktop.click(desktop.control("Save…"))
    desktop.until(lambda seen: seen["active"] == "Save data")
    desktop.keys("Return")
    desktop.until(lambda seen: "Saved 103 rows to data.xlsx." in seen["words"])

    desktop.click(desktop.control("Canvas", 0.13, 0.75))
    desktop.keys("ctrl+o")
    desktop.until(lambda seen: seen["active"] == "Open")
    desktop.type("data.xlsx")
    desktop.keys("Return")
    assert desktop.captions()["file_2"] == "data · 103 rows"
    sheet = pd.read_excel(tmp_path / "data.xlsx", engine="openpyxl").dropna(subset="sex")
    right = (sheet["sex"] == sheet["Tree"]).mean()
    assert right == pytest.approx(numbers(seen["predictions"])[0], abs=0.005)
    assert right > 0.75


def test_three_nodes_make_a_validation_curve_which_is_then_presented(desktop):
    desktop.start()
    desktop.click(desktop.control("New workflow"))
    desktop.drag(desktop.control("toolbox Datasets"), desktop.control("Canvas", 0.13, 0.12))
    link_to_new(desktop, "datasets", "data", desktop.control("Canvas", 0.6, 0.2), "valid")
    desktop.drag(
        desktop.node("validation_curve")["in"]["learner"], desktop.control("Canvas", 0.4, 0.4)
    )
    desktop.type("tree")
    desktop.keys("Return")
    desktop.click(desktop.node("validation_curve")["at"])
    assert numbers(desktop.captions()["validation_curve"])[1] > 0.9
    desktop.keys("ctrl+r")
    desktop.until(lambda seen: seen["active"] == "Step")
    desktop.type("Drag it")
    desktop.click(desktop.control("OK"))
    desktop.until(lambda seen: "Satsuma" in seen["active"])
    desktop.keys("F5")
    desktop.until(lambda seen: seen["controls"]["Curve"][2] > 1_200 and "Drag it" in seen["words"])
    desktop.click(desktop.control("Curve", 0.07, 0.5))
    assert numbers(desktop.captions()["validation_curve"]) == [0.67, 0.67]
    desktop.keys("Escape")
    desktop.until(lambda seen: seen["docked"] == "validation_curve")


def test_a_workflow_is_built_and_changed_by_keyboard_alone(desktop):
    def add(keys, name):
        desktop.keys(keys)
        desktop.type(name)
        desktop.keys("Return")

    desktop.start()
    desktop.keys("ctrl+n")
    add("space", "datasets")
    add("shift+space", "randomize")
    add("shift+space", "tree")
    add("shift+space", "test and")
    desktop.keys("shift+Tab", "shift+Tab")
    desktop.keys("l")
    desktop.keys("Return")
    assert numbers(desktop.captions()["test_and_score"])[1] < 0.5
    desktop.keys("ctrl+Return")
    desktop.keys("Tab", "Tab", "Home")  # past the two switches, to the share of the rows
    assert numbers(desktop.captions()["test_and_score"])[1] > 0.9
    desktop.keys("ctrl+Return")
    desktop.keys("Delete")
    assert "randomize" not in desktop.captions()


def test_two_killed_windows_both_come_back(desktop, tmp_path):
    (path := tmp_path / "mine.workflow").write_bytes(LESSONS["first-tree"].read_bytes())
    killed = []
    for arguments in ([], [path]):
        desktop.report = tmp_path / f"seen{len(killed)}.json"
        desktop.start(*arguments)
        desktop.keys(*["ctrl+n"] * (not arguments), "space")
        desktop.type("svm")
        desktop.keys("Return")
        killed.append(desktop.app)
    desktop.until(lambda _: len(list(tmp_path.glob("config/satsuma/unsaved/*.workflow"))) == 2, 3)
    for process in killed:
        process.kill()
        process.wait()
    desktop.start()
    for _ in killed:
        desktop.click(desktop.control("Recover"))
    assert sorted(desktop.until(lambda seen: seen["all"][1:] and seen["all"])) == [
        ["Untitled", 1],
        ["mine", 8],
    ]
    assert desktop.fresh()["modified"]
