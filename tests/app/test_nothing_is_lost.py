import errno
import os
import sys

import pytest
from making import noisy_table, workflow

from satsuma import core
from satsuma.core import SatsumaError, memory
from satsuma.core.files import save_bytes
from satsuma.core.graph.file import read_workflow
from satsuma.widgets import all_widgets


def small():
    return workflow("d.data t.data", d="datasets", t="tree")


def copies(driver):
    return sorted(driver.window.preferences.unsaved_folder.glob("*.workflow"))


def test_a_copy_is_kept_for_just_as_long_as_there_are_unsaved_changes(make_window, tmp_path):
    driver = make_window(small())
    driver.document.set_settings("t", {"max_depth": 2})
    driver.until(lambda: copies(driver))
    assert read_workflow(copies(driver)[0], all_widgets())[0] == driver.document.workflow
    driver.document.save(tmp_path / "mine.workflow", driver.window.view())
    driver.until(lambda: not copies(driver))


def test_a_note_that_is_still_being_typed_is_in_the_copy(make_window):
    driver = make_window()
    driver.keys("N")
    driver.type("half a thought")
    driver.until(lambda: any(b"half a thought" in path.read_bytes() for path in copies(driver)))


def test_an_open_windows_copy_is_not_offered_and_an_orphan_can_wait(make_window):
    from satsuma.app.launch import offer_unsaved_work

    driver = make_window(small())
    driver.document.set_settings("t", {"max_depth": 2})
    driver.until(lambda: copies(driver))
    (own,) = copies(driver)
    for name, content in (("orphan", own.read_bytes()), ("damaged", b"{")):
        own.with_stem(name).write_bytes(content)
    for answer, left in (("Decide later", 3), ("Discard", 2)):
        asked = driver.answer(answer)
        offer_unsaved_work(driver.window)
        assert len(asked) == 1 and "(2 nodes" in asked[0]
        assert len(copies(driver)) == left


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_leaves_the_old_file_and_says_so(make_window, tmp_path, monkeypatch, fault):
    def fail(_):
        raise OSError(fault, os.strerror(fault))

    (folder := tmp_path / "work").mkdir()
    driver, path = make_window(small()), folder / "mine.workflow"
    driver.document.save(path, driver.window.view())
    old = path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    driver.document.set_settings("t", {"max_depth": 2})
    asked = driver.answer("Ok")
    assert not driver.window.files.save()
    assert os.strerror(fault) in asked[0]
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], old)
    assert driver.document.is_modified
    driver.until(lambda: "A crash would now lose" in driver.canvas.hint.text())
    monkeypatch.undo()
    driver.until(lambda: copies(driver))


def test_a_save_goes_through_a_link_and_keeps_the_permissions(tmp_path):
    (real := tmp_path / "real").write_text("old")
    real.chmod(0o600)
    (tmp_path / "link").symlink_to(real)
    save_bytes(tmp_path / "link", b"new")
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)


def test_one_window_does_not_save_over_the_others_work_unasked(make_window, tmp_path):
    driver, path = make_window(small()), tmp_path / "mine.workflow"
    driver.document.save(path, driver.window.view())
    other = driver.window.another()
    other.files.open(path)
    other.document.set_settings("t", {"max_depth": 7})
    assert other.files.save()
    driver.document.set_settings("t", {"max_depth": 2})
    for answer, depth in (("Cancel", 7), ("Replace it", 2)):
        asked = driver.answer(answer)
        driver.window.files.save()
        assert "changed elsewhere" in asked[0]
        assert read_workflow(path, all_widgets())[0].nodes["t"].settings["max_depth"] == depth


@pytest.mark.parametrize(
    "method", ["build", "settings_changed", "show_result", "resizeEvent", "paintEvent"]
)
def test_a_fault_in_a_panel_marks_its_node_and_has_details(make_window, monkeypatch, method):
    from satsuma.app.window.faults import on_uncaught
    from satsuma.widgets.data.datasets.panel import PANEL
    from satsuma.widgets.kit import overrides

    driver = make_window(small())
    monkeypatch.setattr(sys, "excepthook", on_uncaught)
    monkeypatch.setattr(PANEL, method, lambda self, *_: 1 / 0)
    overrides._guard_all.cache_clear()
    driver.dock("d")
    driver.until(lambda: driver.scene.nodes["d"].messages)
    assert "ZeroDivisionError" in driver.window.panels.docked.messages.text()
    driver.press(driver.window.panels.docked, "Copy details")
    assert "Traceback" in driver.clipboard.text()
    assert driver.result("t").summary["nodes"] == 9


def test_a_fault_elsewhere_is_reported_once(make_window, monkeypatch):
    from satsuma.app.window.faults import on_uncaught

    driver = make_window(small())
    monkeypatch.setattr(sys, "excepthook", on_uncaught)
    monkeypatch.setattr(driver.canvas, "zoom_by", lambda _: [][0])
    asked = driver.answer("Copy details")
    for _ in range(3):
        driver.window.commands["zoom_in"].trigger()
    driver.until(lambda: asked)
    driver.settle()
    assert len(asked) == 1 and "IndexError" in driver.clipboard.text()


JOBS = {
    "tree": lambda data: core.TreeLearner().fit(data),
    "forest": lambda data: core.ForestLearner().fit(data.take(slice(9_000))),
    "matrix": lambda data: core.LogisticLearner().fit(data),
    "network": lambda data: core.NetworkLearner(neurons=2_000, layers=3).fit(data.take(slice(99))),
    "pairs": lambda data: core.hierarchical_clusters(data.take(slice(9_000))),
    "repeats": lambda data: core.Scheme(method="random_sampling").test(
        data, [core.ConstantLearner()]
    ),
    "joining": lambda data: core.Concatenation().join(dict.fromkeys("abc", data)),
    "generating": lambda data: core.DataGenerator(rows=10**6).make(),
    "noise": lambda data: core.Noise(irrelevant=100).apply(data),
}


@pytest.mark.parametrize("job", JOBS)
def test_a_job_that_would_not_fit_is_refused(monkeypatch, job):
    monkeypatch.setattr(memory, "free_bytes", lambda: 2**25)
    with pytest.raises(SatsumaError, match=r"would need about .* and 0\.03 GiB is free"):
        JOBS[job](noisy_table(200_000, features=8))
