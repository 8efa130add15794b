"""`satsuma run` from its start to its exit, for every widget; and the memory of a long chain."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import window  # first, since it finds the support modules of the tests
from inputs import print_heading, print_row
from making import with_sources, workflow

from satsuma.app.headless import run_with_progress
from satsuma.core import write_table
from satsuma.core.graph.file import dump_workflow
from satsuma.widgets import all_widgets

CHAIN = {
    "select_rows": {"conditions": [{"column": "x0", "value": "-9"}]},
    "select_columns": {"roles": {"x1": "meta"}},
    "edit_columns": {"columns": {"x2": {"name": "renamed"}}},
    "formula": {"formula": "x3 * 2"},
    "randomize": {},
    "add_noise": {},
    "data_sampler": {"proportion": 0.99},
    "rank": {"keep": 18},
    "data_table": {},
    "concatenate": {},
}


def chain_memory(table):
    widgets = with_sources(given=table)
    ends = ["given.data", *(f"{name}.{widgets[name].outputs[0].name}" for name in CHAIN)]
    links = [f"{start} {name}.data" for start, name in zip(ends, CHAIN, strict=False)]
    flow = workflow(*links, widgets=widgets, given="given", **{n: (n, s) for n, s in CHAIN.items()})
    tracemalloc.start()
    states = run_with_progress(flow, widgets)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert {state.status for state in states.values()} == {"ok"}
    return held / sum(table[column.name].nbytes for column in table.columns)


def time_run(widget, data_file, table):
    flow = window.fed(widget, table.take(slice(9)) if widget == "file" else table)[0]
    source = flow.nodes["d"].model_copy(
        update={"widget": "file", "settings": {"path": data_file.name}}
    )
    path = data_file.with_suffix(".workflow")
    path.write_bytes(dump_workflow(replace(flow, nodes={**flow.nodes, "d": source})))
    started, command = time.perf_counter(), [Path(sys.executable).with_name("satsuma"), "run", path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            return "failed" if process.wait(window.LONGEST_WAIT) else time.perf_counter() - started
        except subprocess.TimeoutExpired:
            process.terminate()
            return f"over {window.LONGEST_WAIT} s"


def main(names):
    """Arguments narrow it down: widgets, and numbers of rows."""
    sizes = [int(name) for name in names if name.isdecimal()] or (1_000, 100_000, 1_000_000)
    folder, sources = Path(tempfile.mkdtemp()), {}
    for rows in sizes:
        for has_classes in (True, False):
            table, path = (
                window.table_of(rows, has_classes),
                folder / f"{rows}{has_classes}.parquet",
            )
            write_table(table, path)
            sources[rows, has_classes] = path, table
    share = chain_memory(sources[sizes[-1], True][1])
    print(f"Ten widgets in a chain hold {share:.1f} times their table of {sizes[-1]:,} rows.")
    print_heading("`satsuma run`, from Parquet", *(f"{rows:,} rows" for rows in sizes))
    for widget in [name for name in names if name in all_widgets()] or all_widgets():
        if widget not in ("datasets", "paint_data", "load_model"):
            times = (
                time_run(widget, *sources[rows, widget != "linear_regression"]) for rows in sizes
            )
            print_row(f"`{widget}`", *times)


if __name__ == "__main__":
    main(sys.argv[1:])
