import pytest
from making import workflow

from satsuma.widgets import all_widgets
from satsuma.workflows import lessons_with


@pytest.fixture
def app(make_window):
    return make_window(
        workflow("d.data t.data", "t.model v.tree", d="datasets", t="tree", v="tree_viewer")
    )


def test_tab_goes_through_the_nodes_and_then_leaves_the_canvas(app):
    for node in "dtv":
        app.keys("Tab")
        assert (app.scene.selection().nodes, app.window.panels.docked.node) == ([node], node)
    app.keys("Shift+Backtab")
    assert app.canvas.accessibleDescription() == "Tree: 9 nodes, depth 4"
    app.keys("Tab", "Tab")
    assert app.focus is not app.canvas


def test_l_links_and_unlinks(app):
    app.keys("Tab", "L")
    assert [(a.text(), a.isChecked()) for a in app.popup.actions()] == [
        ("Tree: Data → Data", True),
        ("Tree Viewer: Data → Row", False),
    ]
    app.keys("Return")
    assert "d.data v.row" in app.links
    app.keys("L", "Return")
    assert app.links == {"t.model v.tree", "d.data v.row"}


def test_f1_explains_the_node_and_opens_its_lesson_beside_the_work(app):
    app.keys("Tab", "Tab", "F1")
    (dialog,) = (one for one in app.window.children() if type(one).__name__ == "Help")
    assert "Greatest depth" in dialog.page.toPlainText()
    app.press(dialog, "Your first tree")
    assert [window.files.name for window in app.window.opened] == ["Untitled", "first-tree"]


@pytest.mark.parametrize("widget", all_widgets())
def test_every_widget_is_in_a_lesson(widget):
    assert lessons_with(widget)


def test_the_windows_own_controls_have_names(app):
    assert app.nameless(app.window) == []
    app.window.toggle_welcome()
    assert app.nameless(app.window) == []
