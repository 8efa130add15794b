import threading
from collections import Counter
from contextlib import closing

import pytest
from making import texts, workflow

from satsuma.app.headless import run_with_progress
from satsuma.core.graph import edits
from satsuma.core.graph.result import Result
from satsuma.core.graph.runner import Runner
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.jobs import current_job, reused
from satsuma.core.settings import Settings
from satsuma.widgets import all_widgets


class StepSettings(Settings):
    name: str = ""
    add: int = 0
    hold: bool = False
    fail: bool = False


class Steps:
    """A widget that adds to a number, counts its runs, and can be held mid-run."""

    def __init__(self):
        self.runs, self.held, self.release = Counter(), threading.Event(), threading.Event()
        self.costly = reused(lambda value: self.runs.update(["costly"]) or value)
        ports = {"inputs": (Input("n", int, required=False),), "outputs": (Output("n", int),)}
        self.widgets = {
            "step": Widget("step", "Step", "data", "", "", StepSettings, self.run, **ports)
        }

    def run(self, settings, n):
        self.runs[settings.name] += 1
        if settings.hold:
            self.job = current_job()
            self.held.set()
            self.release.wait(10)
        if settings.fail:
            raise KeyError("oops")
        total = self.costly(n or 0) + settings.add
        return Result(caption=str(total), outputs={"n": total})


@pytest.fixture
def steps():
    return Steps()


@pytest.fixture
def chain(steps):
    nodes = {name: ("step", {"name": name, "add": 1_000}) for name in "abcx"}
    return workflow("a.n b.n", "b.n c.n", widgets=steps.widgets, **nodes)


@pytest.fixture
def runner(steps, chain):
    with closing(Runner(steps.widgets)) as made:
        settle(made, chain)
        steps.runs.clear()
        yield made
        steps.release.set()


def settle(runner, flow, paused=False):
    runner.update(flow, paused)
    assert runner.wait(10)
    return {node: state.result.caption for node, state in runner.states().items()}


def test_an_edit_reruns_its_descendants_alone(steps, chain, runner):
    captions = settle(runner, edits.set_settings(chain, "b", {"add": 5}))
    assert captions == {"a": "1000", "b": "1005", "c": "2005", "x": "1000"}
    assert steps.runs == {"b": 1, "c": 1, "costly": 1}


def test_an_unchanged_output_stops_there(steps, chain, runner):
    settle(runner, edits.rename(edits.set_settings(chain, "a", {"name": "again"}), "b", "Other"))
    assert steps.runs == {"again": 1}


def test_the_latest_edit_wins_and_others_do_not_wait(steps, chain, runner):
    runner.update(edits.set_settings(chain, "a", {"add": 7, "hold": True}))
    assert steps.held.wait(10)
    assert [state.status for state in runner.states().values()] == [
        "running",
        "queued",
        "queued",
        "ok",
    ]
    assert settle(runner, edits.set_settings(chain, "a", {"add": 8}))["c"] == "2008"
    assert steps.job.flag[0]
    steps.release.set()
    runner._pool.shutdown()
    assert runner.states()["a"].result.caption == "8"


def test_a_move_does_not_restart_a_running_node(steps, chain, runner):
    held = edits.set_settings(chain, "a", {"hold": True})
    runner.update(held)
    assert steps.held.wait(10)
    runner.update(edits.place(held, {"a": (9, 9)}))
    steps.release.set()
    assert runner.wait(10)
    assert steps.runs["a"] == 1


def test_nothing_runs_while_paused(steps, chain, runner):
    changed = edits.set_settings(chain, "b", {"add": 5})
    assert settle(runner, changed, paused=True)["c"] == "3000"
    assert [state.status for state in runner.states().values()] == ["ok", "paused", "paused", "ok"]
    assert not steps.runs
    assert settle(runner, changed)["c"] == "2005"


def test_a_failure_clears_its_outputs_and_spares_the_rest(chain, runner):
    captions = settle(runner, edits.set_settings(chain, "b", {"fail": True}))
    failed = runner.states()["b"]
    assert (failed.status, failed.result.outputs, captions["c"]) == ("error", {}, "1000")
    assert "KeyError" in texts(failed.result)
    assert "Traceback" in failed.result.messages[0].details


def test_a_link_that_is_off_carries_nothing(chain, runner):
    assert settle(runner, edits.enable_link(chain, ("a.n", "b.n"), False))["c"] == "2000"


def test_each_fault_fails_its_own_node():
    flow = workflow(
        *("d.data fine.data", "d.data mistyped.tree", "d.nothing portless.data"),
        *("p.data q.data", "q.data p.data", "q.data after.data", "own.data own.data"),
        *("d.data twice.data", "fine.data twice.data", "alien.x behind.data"),
        d="datasets",
        mistyped="tree_viewer",
        bad=("tree", {"max_depth": -1}),
        typo=("tree", {"max_dept": 1}),
        alien="from_the_future",
        **dict.fromkeys(
            ["fine", "portless", "p", "q", "after", "own", "twice", "behind"], "randomize"
        ),
    )
    states = run_with_progress(flow, all_widgets())
    causes = {
        "mistyped": "Wrong type",
        "portless": "no output called “nothing”",
        "p": "cycle",
        "q": "cycle",
        "own": "cycle",
        "twice": "takes one link",
        "bad": "max_depth",
        "typo": "max_dept",
        "alien": "from_the_future",
    }
    for node, cause in causes.items():
        assert states[node].status == "error"
        assert cause in texts(states[node].result)
    assert [states[node].status for node in ("fine", "after", "behind")] == [
        "ok",
        "waiting",
        "waiting",
    ]


def test_a_chain_of_the_most_nodes_runs(steps):
    nodes = {f"n{at}": ("step", {"add": 1}) for at in range(2_000)}
    flow = workflow(
        *(f"n{at}.n n{at + 1}.n" for at in range(1_999)), widgets=steps.widgets, **nodes
    )
    assert run_with_progress(flow, steps.widgets)["n1999"].result.caption == "2000"


def test_a_node_that_stops_running_keeps_none_of_its_empty_outputs():
    nodes = {"iris": "datasets", "plot": "scatter_plot", "mix": "randomize"}
    flow = workflow("iris.data plot.data", "plot.selected mix.data", **nodes)
    with closing(Runner(all_widgets())) as runner:
        settle(runner, flow)
        settle(runner, edits.remove(flow, edits.Parts(nodes=["iris"])))
        assert texts(runner.states()["mix"].result) == "Waiting for “Scatter Plot”."
