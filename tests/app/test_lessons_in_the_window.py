from making import workflow

from satsuma.app.lesson import teaching
from satsuma.core.graph import steps
from satsuma.core.graph.file import read_workflow
from satsuma.core.graph.workflow import Step
from satsuma.widgets import all_widgets
from satsuma.workflows import LESSONS


def opened(make_window, name):
    driver = make_window()
    driver.window.files.open(LESSONS[name])
    driver.activate()
    return driver


def test_a_badge_is_hidden_revealed_and_traced(make_window):
    driver = opened(make_window, "how-to-cheat")
    card = driver.scene.nodes["predictions"]
    assert (card.flags_raised, "seen in" in card.tip()) == ([], False)
    driver.keys("F6")
    driver.click(driver.canvas, driver.canvas.mapFromScene(card.x() + 70, card.y() - 5))
    assert driver.canvas.hint.text() == "150 of 150 rows were seen in training."
    assert {" ".join(key) for key, link in driver.scene.links.items() if link.is_at_fault} == {
        "iris.data shuffle.data",
        "shuffle.data tree.data",
        "shuffle.data predictions.data",
        "tree.model predictions.models",
    }


def test_a_leak_is_traced_to_its_step(make_window):
    driver = opened(make_window, "features-before-the-split")
    driver.keys("F6")
    driver.scene.blame("before")
    at_fault = {" ".join(key) for key, link in driver.scene.links.items() if link.is_at_fault}
    assert at_fault == {"noise.data rank.data", "rank.reduced before.data"}


def test_presenting_by_the_arrow_keys(make_window):
    driver = opened(make_window, "too-deep")
    stage = driver.present()
    assert list(stage.tiles) == ["curve", "boundary"]
    driver.keys("Right", "Right")
    assert (stage.bar.answer.isVisible(), driver.result("curve").summary["marker"]) == (False, 20)
    driver.keys("Right")
    assert stage.bar.answer.isVisible()
    driver.keys("Right")
    assert (stage.tiles, driver.canvas.isVisible()) == ({}, True)
    driver.keys("Left", "Left", "Left")
    assert (driver.result("curve").summary["marker"], driver.document.is_modified) == (1, False)
    plot = stage.tiles["curve"].panel.plot
    driver.click(plot, plot.to_pixel(5, 0.9))
    (drawn,) = driver.result("boundary").view.drawn.values()
    assert drawn.model.depth == 6
    driver.keys("Esc")
    assert (driver.window.teaching.stage, driver.window.panels.docked.node) == (None, "curve")
    assert driver.canvas.isVisible()


def test_steps_are_recorded_saved_and_deleted(make_window, monkeypatch, tmp_path):
    monkeypatch.setattr(
        teaching, "ask_for_words", lambda _, step: step.model_copy(update={"text": "<b>x"})
    )
    driver = make_window(workflow("d.data t.data", d="datasets", t="tree"))
    guide = driver.window.teaching.guide
    driver.click(driver.canvas, driver.spot("t"))
    for changes in ({}, {"max_depth": 1}, {"criterion": "gini"}):
        driver.document.set_settings("t", changes)
        driver.keys("Ctrl+R")
    driver.document.save(tmp_path / "w.workflow", driver.window.view())
    saved, view = read_workflow(tmp_path / "w.workflow", all_widgets())
    assert (saved, view.step) == (driver.document.workflow, 2)
    assert saved.steps[1] == Step(
        text="<b>x", stress=["t"], panels=["t"], settings={"t": {"max_depth": 1}}
    )
    guide.go_to(0)
    assert driver.result("t").summary["depth"] == 4
    guide.go_to(1)
    guide.remove()
    guide.go_to(1)
    assert (guide.count, driver.settings("t")["max_depth"], driver.settings("t")["criterion"]) == (
        2,
        1,
        "gini",
    )


def test_a_step_cannot_change_which_file_is_read():
    flow = workflow(f=("file", {"path": "mine.csv"}))
    flow = flow.__class__(
        flow.nodes, steps=(Step(settings={"f": {"path": "other.csv", "target": "y"}, "gone": {}}),)
    )
    settings = steps.at_step(flow, 0, all_widgets()).nodes["f"].settings
    assert (settings["path"], settings["target"]) == ("mine.csv", "y")
