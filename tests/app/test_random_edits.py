import pytest


@pytest.mark.parametrize("seed", range(4))
def test_results_are_those_of_a_fresh_run_and_undo_leads_back(make_window, tmp_path, seed):
    from editing import Editor

    editor = Editor(make_window(), seed, tmp_path)
    editor.make_edits(120)
    editor.check()
    assert editor.counts["with a result"] > 0
