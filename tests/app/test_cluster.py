"""A real Dask scheduler and two worker processes of the test's own, on loopback."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
from making import document

distributed = pytest.importorskip("distributed")


def satsuma(*arguments):
    command = [sys.executable, "-c", "from satsuma.app.cli import main; main()", "run", "--json"]
    return subprocess.Popen(
        [*command, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def results(process):
    printed, errors = process.communicate(timeout=200)
    assert process.returncode == 0, errors
    return json.loads(
        printed, object_hook=lambda one: {k: v for k, v in one.items() if "_time" not in k}
    )


def test_the_same_results_though_a_worker_dies(tmp_path):
    links = [f"d.data {node}.data" for node in "scp"] + [
        "f.learner s.learners",
        "t.learner c.learner",
        "f.learner p.learner",
    ]
    nodes = {
        "t": "tree",
        "f": ("random_forest", {"trees": 15}),
        "s": "test_and_score",
        "c": "validation_curve",
    }
    path = tmp_path / "w.workflow"
    path.write_text(json.dumps(document(*links, d="generate_data", p="permutation_test", **nodes)))
    here = results(satsuma(path))
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with (
        distributed.LocalCluster(n_workers=2, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        process, (victim, pid) = (
            satsuma(path, "--cluster", cluster.scheduler_address),
            client.run(os.getpid).popitem(),
        )

        def done_by_victim():
            return client.run(
                lambda dask_worker: dask_worker.state.executed_count, workers=[victim]
            )[victim]

        while process.poll() is None and done_by_victim() < 3:
            time.sleep(0.02)
        assert process.poll() is None, process.stderr.read()
        os.kill(pid, signal.SIGKILL)
        assert results(process) == here


def test_a_bad_address_is_a_bad_call():
    process = satsuma("first-tree", "--cluster", "nonsense://here")
    assert "No Dask scheduler answers" in process.communicate()[1]
    assert process.returncode == 2
