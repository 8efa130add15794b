import pytest
from making import workflow

from satsuma.core.graph import edits
from satsuma.core.graph.workflow import TextNote
from satsuma.workflows import LESSONS


@pytest.fixture
def app(make_window):
    return make_window(
        workflow("d.data t.data", "t.model v.tree", d="datasets", t="tree", v="tree_viewer")
    )


@pytest.fixture
def path(app, tmp_path):
    app.document.save(tmp_path / "work.workflow", app.window.view())
    return app.document.path


def test_reopening_gives_everything_back(app, path, make_window):
    app.document.set_settings("v", {"selection": [[1, 1]]})
    app.document.edit(
        "Note", lambda flow: edits.put_note(flow, TextNote(text="Hi", position=(0, 99)))
    )
    app.click(app.canvas, app.spot("t"))
    app.window.panels.pop_out("v")
    assert app.window.isWindowModified()
    assert app.window.files.save()
    assert not app.window.isWindowModified()

    other = make_window()
    assert other.window.preferences.recent == [path]
    other.window.files.open(path)
    assert other.document.workflow == app.document.workflow
    assert other.result("v").summary["selected_rows"] == 46
    view = other.window.view()
    assert (view.docked, view.selected, [one.node for one in view.windows]) == ("t", ("t",), ["v"])


def test_open_panels_update_together_and_close_with_their_node(app):
    for node in "tv":
        app.window.panels.pop_out(node)
    tree, viewer = (app.window.panels.windows[node].content for node in "tv")
    app.click(tree.panel.form.controls["max_depth"].switch, (8, 9))
    assert (tree.caption.text(), viewer.caption.text()) == ("7 nodes, depth 3", "7 nodes, 4 leaves")
    app.document.edit("Delete", lambda flow: edits.remove(flow, edits.Parts(nodes=["t"])))
    app.settle()
    assert list(app.window.panels.windows) == ["v"]
    assert viewer.panel.shows_messages


@pytest.mark.parametrize(
    ("button", "closes", "saves"),
    [("Cancel", False, False), ("Discard", True, False), ("Save", True, True)],
)
def test_unsaved_changes_are_asked_about(app, path, button, closes, saves):
    before = path.read_bytes()
    app.document.set_settings("t", {"max_depth": 2})
    asked = app.answer(button)
    app.window.files.new()
    assert asked == ["Save the changes to “work”?"]
    assert (not app.document.workflow.nodes, path.read_bytes() != before) == (closes, saves)


def test_a_failed_save_loses_nothing(app, path):
    app.document.set_settings("t", {"max_depth": 2})
    app.document.path = path / "not a folder.workflow"
    asked = app.answer("Save", "Ok")
    assert not app.window.close()
    assert "Cannot save" in asked[1]
    assert app.document.is_modified


def test_a_note_that_is_still_being_typed_is_saved(app, path):
    app.keys("N")
    app.type("half a thought")
    app.keys("Ctrl+S")
    assert "half a thought" in path.read_text()


def test_a_bad_file_leaves_the_open_one_alone(app, tmp_path):
    (tmp_path / "bad.workflow").write_text("{")
    asked = app.answer("Ok")
    app.window.files.open(tmp_path / "bad.workflow")
    assert "bad.workflow" in asked[0]
    assert len(app.document.workflow.nodes) == 3


def test_a_lesson_opens_as_a_copy(app):
    app.window.toggle_welcome()
    app.press(app.window.welcome, "How to cheat")
    assert (app.document.path, app.window.files.name) == (None, "how-to-cheat")
    assert not app.window.shows_welcome()


def test_the_theme_changes_with_panels_open(app):
    app.window.files.open(LESSONS["first-tree"])
    app.window.panels.pop_out("plot")
    for name, is_dark in (("dark", True), ("light", False)):
        app.window.toggle_theme()
        app.settle()
        picture = app.window.panels.windows["plot"].grab().toImage()
        assert (picture.pixelColor(3, 3).lightness() < 100) == is_dark
        assert (app.window.preferences.theme, app.window.view().docked) == (name, "viewer")


def test_the_toolbox_finds_by_keyword(app):
    app.keys("Ctrl+F")
    app.type("histogram")
    app.keys("Return")
    assert app.window.view().docked == "distributions"
