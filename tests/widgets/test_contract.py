"""The checks that every widget must pass. A new widget is picked up by itself."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from making import texts, with_sources, workflow
from scripts import run_here

from satsuma.app.headless import as_json, run_with_progress
from satsuma.core import ForestModel, Learner, Model, Preprocessor, Results, Table, load_dataset
from satsuma.core.data.readers.embedding import Embedded
from satsuma.core.graph import edits
from satsuma.core.graph.file import dump_workflow, parse_workflow
from satsuma.core.prepare.steps import STEPS
from satsuma.core.settings import Form, form_of
from satsuma.widgets import all_widgets

PENGUINS = load_dataset("penguins").to_frame().iloc[::4]
HOSTILE = '<img src=x><b>&amp;"{0}\n'


def penguins(frame=PENGUINS, target="species", metas=(), **columns):
    return Table.from_frame(frame.assign(**columns), target, metas)


TABLES = {
    "usual": penguins(),
    "no rows": penguins(PENGUINS[:0]),
    "one row": penguins(PENGUINS[:1]),
    "one class": penguins(PENGUINS[PENGUINS["species"] == "Gentoo"]),
    "no target": penguins(target=None),
    "no features": penguins(PENGUINS[["species"]]),
    "no columns": penguins(PENGUINS[[]], None),
    "an all-missing column": penguins(bill_length_mm=np.nan, island=None),
    "nothing but missing": penguins(PENGUINS[["species"]], x=np.nan),
    "an all-missing target": penguins(species=None),
    "some missing targets": penguins(target="sex"),
    "a numeric target": penguins(target="body_mass_g"),
    "a constant target": penguins(target="year", year=2.0),
    "infinities": penguins(bill_length_mm=np.resize([np.inf, -np.inf, 1], len(PENGUINS))),
    "time and text": penguins(
        PENGUINS[["species"]],
        metas=["note"],
        when=pd.date_range("2020", periods=len(PENGUINS)),
        note="words",
    ),
    "markup in names": penguins(
        PENGUINS.rename(columns={"bill_length_mm": HOSTILE * 9}),
        species=PENGUINS["species"].astype(str) + HOSTILE,
    ),
}
UPSTREAM = {
    Table: "given.data",
    Learner: "learner.learner",
    ForestModel: "forest.model",
    Model: "model.model",
    Results: "scored.results",
    Preprocessor: "steps.preprocessor",
}
SOMETHING_TO_DO = {
    "file": {"embedded": Embedded.pasted(f"{HOSTILE!r},y\n1,a\n2,A\nsome,b\n").model_dump()},
    "load_model": {"path": str(Path(__file__).parents[1] / "saved" / "models-1" / "knn.model")},
    "select_columns": {"target": "island", "roles": {"bill_length_mm": "meta", "sex": "ignored"}},
    "select_rows": {
        "conditions": [
            {"column": "species", "values": ["Adelie"]},
            {"column": "bill_length_mm", "value": "45", "join": "or"},
        ]
    },
    "edit_columns": {"columns": {"species": {"name": HOSTILE}, "year": {"kind": "categorical"}}},
    "formula": {"formula": "if(species = 'Adelie', 1 / bill_length_mm, missing)"},
    "preprocess": {"steps": [step().model_dump() for step in STEPS]},
    "paint_data": {"points": [[0.1, 0.2, "A"], [0.5, 0.9, "C"]]},
    "create_instance": {"values": {"island": "Dream", "bill_length_mm": 40, "sex": None}},
    "random_forest": {"trees": 4},
    "gradient_boosting": {"trees": 3},
    "neural_network": {"epochs": 2},
    "permutation_test": {"permutations": 2},
    "bias_and_variance": {"resamples": 6},
    "add_noise": {"blank": 0.2, "shift": 1, "irrelevant": 2},
}

SLOW_WHEN_HIGH = {"trees", "epochs", "degree", "permutations", "resamples"}
every_widget = pytest.mark.parametrize("widget", all_widgets().values(), ids=all_widgets())


def fed(widget, table, settings=None):
    """A workflow in which all the widget's inputs come from the table, and its widgets."""
    widgets = with_sources(given=table)
    links = [
        f"{start} it.{port.name}"
        for port in widget.inputs
        for start in [
            next(start for kind, start in UPSTREAM.items() if issubclass(port.type, kind))
        ]
    ]
    tables = [port.name for port in widget.outputs if port.type is Table]
    flow = workflow(
        *links,
        *["given.data forest.data"] * any("forest" in link for link in links),
        *("given.data model.data", "given.data scored.data", "model.model scored.models"),
        *(f"it.{port} {port}_out.data" for port in tables),
        **{f"{port}_out": "save_data" for port in tables},
        widgets=widgets,
        given="given",
        learner="tree",
        steps=("preprocess", {"steps": [{"step": "impute"}]}),
        model="tree",
        forest=("random_forest", {"trees": 3}),
        scored="predictions",
        it=(widget.id, SOMETHING_TO_DO.get(widget.id, {}) | (settings or {})),
    )
    return flow, widgets


def other_settings(widget, choices):
    """One setting changed at a time: each option, switch and end of a slider."""
    for name, schema in widget.settings.model_json_schema()["properties"].items():
        field = widget.settings.model_fields[name]
        form = form_of(field) or Form()
        ends = form.slider or ()
        values = [*schema.get("enum", ()), *(ends[:1] if name in SLOW_WHEN_HIGH else ends)]
        values += [not field.default] if schema.get("type") == "boolean" else []
        values += [None, form.when_on] if form.when_on else []
        values += (
            [*choices[name].options, "gone"]
            if name in choices and choices[name].options and schema.get("type") != "array"
            else []
        )
        yield from ({name: value} for value in values)


def check_result_or_message(state):
    assert state.status in ("ok", "waiting", "error")
    assert state.result.caption
    for message in state.result.messages:
        assert not message.details, message.details
        assert message.text.endswith(".")
    assert state.status == "ok" or (state.result.messages and not state.result.outputs)
    json.loads(as_json({"it": state}), parse_constant=pytest.fail)


@every_widget
def test_no_input(widget):
    state = run_with_progress(workflow(it=widget.id), all_widgets())["it"]
    check_result_or_message(state)
    needs_more = widget.reads or any(port.required for port in widget.inputs)
    assert state.status == ("waiting" if needs_more else "ok")


@every_widget
@pytest.mark.parametrize("case", TABLES)
def test_any_data_and_setting_give_a_result_or_a_message(widget, case):
    state = run_with_progress(*fed(widget, TABLES[case]))["it"]
    check_result_or_message(state)
    suits = "usual" if getattr(widget.settings, "takes_classes", True) else "a numeric target"
    assert state.status == "ok" or case != suits
    for port, value in state.result.outputs.items():
        assert value is None or isinstance(value, widget.output(port).type)
    for settings in other_settings(widget, state.result.choices):
        changed = run_with_progress(*fed(widget, TABLES[case], settings))["it"]
        check_result_or_message(changed)
        if "gone" in settings.values() and "separator" not in settings:
            assert "“gone”" in texts(changed.result)


@every_widget
def test_settings_are_saved_and_read_back_with_the_same_result(widget):
    choices = run_with_progress(*fed(widget, TABLES["usual"]))["it"].result.choices
    for settings in ({}, *other_settings(widget, choices)):
        flow, widgets = fed(widget, TABLES["usual"], settings)
        again = parse_workflow(dump_workflow(flow), widgets)[0]
        assert again == flow
        assert again.nodes["it"].settings.keys() == widget.settings.model_fields.keys()
        first, second = (run_with_progress(one, widgets)["it"].result for one in (flow, again))
        assert first.caption == second.caption
        for port, value in first.outputs.items():
            assert not isinstance(value, Table) or value == second.outputs[port]


@every_widget
@pytest.mark.filterwarnings("ignore::satsuma.core.DataWarning")
def test_its_script_does_what_it_does(widget):
    assert widget.script
    for table in TABLES.values():
        run_here(*fed(widget, table), given=table)
    for case in ("usual", "a numeric target"):
        choices = run_with_progress(*fed(widget, TABLES[case]))["it"].result.choices
        for settings in other_settings(widget, choices):
            run_here(*fed(widget, TABLES[case], settings), given=TABLES[case])


@every_widget
def test_every_setting_is_explained(widget):
    assert all(field.title and field.description for field in widget.settings.model_fields.values())


def test_no_node_imports_qt_or_anything_slow():
    script = "import sys, satsuma.app.cli as c; c.all_widgets(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    packages = {name.partition(".")[0] for name in loaded.stdout.split()}
    assert "satsuma" in packages
    assert not packages & {"PySide6", "pyqtgraph", "numba", "pandas", "pyarrow", "sklearn"}


@every_widget
def test_its_panel_draws_every_case_and_edits_nothing(widget, make_window):
    widgets = with_sources(**{f"t{at}": table for at, table in enumerate(TABLES.values())})
    driver = make_window(widgets=widgets | with_sources(given=TABLES["usual"]))
    flow = fed(widget, TABLES["usual"])[0]
    driver.document.load(flow)
    driver.dock("it")
    assert driver.nameless(driver.window.panels.docked) == []
    variants = [
        edits.set_settings(flow, "it", settings)
        for settings in other_settings(widget, driver.result("it").choices)
    ] + [edits._change_nodes(flow, {"given": {"widget": f"t{at}"}}) for at in range(len(TABLES))]
    for variant in variants:
        driver.document.edit("Vary", lambda _, variant=variant: variant)
        driver.dock("it")
        assert "could not draw" not in driver.window.panels.docked.messages.text()
        assert driver.document.workflow == variant
