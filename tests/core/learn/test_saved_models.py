import io
import json
import pickle
import random
import struct
import subprocess
import sys
import zipfile

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from making import run, table, texts, with_sources

from satsuma import core
from satsuma.app.cli import main
from satsuma.core import SatsumaError, load_dataset, load_model, save_model
from satsuma.core.data.readers.source import Source
from satsuma.core.learn.saved import file
from satsuma.core.learn.saved.content import columns_needed, rows_inside
from satsuma.widgets import all_widgets

PENGUINS = load_dataset("penguins")
MASS = core.ColumnRoles(target="body_mass_g").apply(PENGUINS)
STEPS = core.Preprocessor(steps=[core.Impute(), core.OneHot(), core.Scale(), core.KeepBest(keep=6)])
QUICK = {"trees": 4, "epochs": 3}
LEARNERS = {
    widget.id: widget.settings(**{k: v for k, v in QUICK.items() if k in widget.defaults()})
    for widget in all_widgets().values()
    if issubclass(widget.settings, core.Learner)
} | {
    "linear svm": core.SVMLearner(kernel="linear"),
    "polynomial svm": core.SVMLearner(kernel="polynomial"),
    "many branches": core.TreeLearner(binary=False, max_depth=2),
    "bins": core.TreeLearner().after(core.Preprocessor(steps=[core.Discretize()])),
    "mixed leaves": core.ForestLearner(trees=5, min_leaf=9, balance=True),
}
every_learner = pytest.mark.parametrize("learner", LEARNERS.values(), ids=LEARNERS)


def tables_for(learner):
    takes = [getattr(learner.bare, name, True) for name in ("takes_classes", "takes_numbers")]
    return [data for data, suits in zip((PENGUINS, MASS), takes, strict=True) if suits]


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def read_members(parts):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.read_model(Source("a.model", memoryview(content.getvalue())))


@every_learner
def test_a_loaded_model_is_the_saved_one(learner, tmp_path):
    path = tmp_path / "a.model"
    for data in tables_for(learner):
        for recipe in (learner, learner.after(STEPS)):
            model = recipe.fit(data.take(slice(0, None, 2)))
            save_model(model, path)
            loaded, first = load_model(path), path.read_bytes()
            assert np.array_equal(loaded.estimate(data), model.estimate(data))
            assert np.array_equal(loaded.predict(data), model.predict(data))
            assert (loaded.title, loaded.summary()) == (model.title, model.summary())
            needed = data.keep_columns(column.name for column in columns_needed(loaded))
            assert np.array_equal(loaded.estimate(needed), model.estimate(data))
            save_model(loaded, path)
            assert path.read_bytes() == first


@every_learner
def test_the_training_rows_stay_out_of_the_file(learner, tmp_path):
    draw = np.random.default_rng(0)
    x, y = draw.normal(size=200), draw.normal(size=200)
    secret = table(
        x=x,
        y=(x + y > 0).astype(str) if getattr(learner.bare, "takes_classes", True) else x + y,
        name=[f"Student {at}" for at in range(200)],
        metas=["name"],
    )
    model = learner.model_copy(update={"scale": False} if hasattr(learner, "scale") else {})
    save_model(model := model.fit(secret), tmp_path / "a.model")
    content = b"".join(members(tmp_path / "a.model").values())
    assert b"Student" not in content
    inside = sum(struct.pack("<d", value) in content for value in x)
    assert rows_inside(model) <= inside <= rows_inside(model) + 2  # the lowest and the highest


def test_a_score_on_the_training_rows_still_gets_its_badge(tmp_path):
    save_model(core.LogisticLearner().fit(PENGUINS.take(slice(0, None, 2))), tmp_path / "a.model")
    results = run(
        *("given.data it.data", "saved.model it.models", "saved.model why.model"),
        *("saved.model how.model", "given.data how.row"),
        widgets=with_sources(given=PENGUINS),
        given="given",
        saved=("load_model", {"path": str(tmp_path / "a.model")}),
        it="predictions",
        why="explain",
        how=("explain", {"about": "row"}),
    )
    assert [m.badge.kind for m in results["it"].messages if m.badge] == ["seen"]
    assert "172 of 344 rows" in texts(results["it"])
    assert (results["why"].summary["kind"], results["how"].summary["kind"]) == ("weights", "terms")


@every_learner
def test_a_loaded_model_explains_a_row_as_before(learner, tmp_path):
    data = tables_for(learner)[0]
    save_model(model := learner.fit(data), tmp_path / "a.model")
    before, after = (
        core.explain_row(m, data.take([9])) for m in (model, load_model(tmp_path / "a.model"))
    )
    assert before.kind == after.kind
    assert before.kind == "effects" or before.reasons == after.reasons


def test_a_pickle_is_refused_and_runs_nothing(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "owned"), "w")

    (tmp_path / "a.model").write_bytes(pickle.dumps(Trap()))
    with pytest.raises(SatsumaError, match="Pickled models are never opened"):
        load_model(tmp_path / "a.model")
    assert not (tmp_path / "owned").exists()


def test_a_newer_or_oversized_file_is_refused(tmp_path, iris, monkeypatch):
    save_model(core.TreeLearner().fit(iris), tmp_path / "a.model")
    parts = members(tmp_path / "a.model")
    with pytest.raises(SatsumaError, match="version 2, from a newer Satsuma"):
        read_members(
            parts | {"model.json": json.dumps(json.loads(parts["model.json"]) | {"version": 2})}
        )
    with pytest.raises(SatsumaError, match="damaged"):
        read_members(parts | {"model.json": "[" * 100_000})
    monkeypatch.setattr(file, "MOST_UNPACKED_BYTES", 500)
    for attempt in (
        lambda: read_members(parts),
        lambda: save_model(core.TreeLearner().fit(iris), tmp_path / "a.model"),
    ):
        with pytest.raises(SatsumaError, match="may unpack to at most"):
            attempt()
    assert members(tmp_path / "a.model") == parts


@every_learner
def test_a_tampered_file_predicts_or_is_refused(learner, tmp_path, rounds=40):
    data, draw = tables_for(learner)[0], random.Random(rounds)
    save_model(learner.fit(data.take(slice(0, None, 3))), tmp_path / "a.model")
    parts, refused = members(tmp_path / "a.model"), 0
    for _ in range(rounds):
        name = draw.choice([name for name, part in parts.items() if part])
        part = bytearray(parts[name])
        at = draw.randrange(len(part)) // 4 * 4
        number = struct.pack("<i", draw.choice([-1, 0, 1, 2, 9, 2**31 - 1, -(2**31)]))
        part[at : at + 4] = draw.choice([number] * 5 + [b""])
        try:
            with np.errstate(all="ignore"):
                assert len(read_members(parts | {name: bytes(part)}).predict(data)) == len(data)
        except SatsumaError:
            refused += 1
    assert refused


def test_predict_reads_a_file_as_people_save_it(tmp_path):
    model = core.ForestLearner(trees=5).fit(PENGUINS)
    save_model(model, tmp_path / "a.model")
    frame = PENGUINS.to_frame().iloc[::20, ::-1]
    frame = frame.assign(island=frame["island"].str.upper(), species=frame["species"].str.lower())
    frame.rename(columns=str.upper).to_csv(tmp_path / "new.csv", sep=";", decimal=",", index=False)
    frame.drop(columns="species").to_csv(tmp_path / "unknown.csv", index=False)
    expected = model.estimate(PENGUINS.take(slice(None, None, 20)))
    for name, remark in (("new.csv", "accuracy 1.000"), ("unknown.csv", "")):
        done = CliRunner().invoke(
            main, ["predict", str(tmp_path / "a.model"), str(tmp_path / name)]
        )
        printed = pd.read_csv(io.StringIO(done.stdout))
        assert np.allclose(printed[[f"prediction ({one})" for one in model.classes]], expected)
        assert list(printed["prediction"]) == list(model.target.names(expected.argmax(axis=1)))
        assert remark in done.stderr and bool(remark) == bool(done.stderr)
    frame.drop(columns="island").to_csv(tmp_path / "short.csv", index=False)
    done = CliRunner().invoke(
        main, ["predict", str(tmp_path / "a.model"), str(tmp_path / "short.csv")]
    )
    assert (done.exit_code, done.stdout) == (2, "")
    assert "lack “island”" in done.stderr


def test_categories_that_differ_only_in_case_stay_apart_where_training_had_both():
    model = core.TreeLearner(min_split=2, min_leaf=1).fit(
        table(x=["a", "A", "b"], y=["1", "2", "3"])
    )
    assert list(model.predict(table(x=["A", "a", "B"]))) == ["2", "1", "3"]


def test_most_saved_models_need_no_scikit_learn(tmp_path, iris):
    save_model(core.SVMLearner().fit(iris), tmp_path / "a.model")
    script = (
        "import sys; from satsuma.core import *;"
        "print(load_model(sys.argv[1]).predict(load_dataset('iris'))[0], 'sklearn' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "a.model"], capture_output=True)
    assert done.stdout.split() == [b"setosa", b"False"]


def test_the_window_saves_a_model_and_takes_it_back(make_window, tmp_path, monkeypatch):
    from making import workflow

    driver = make_window(
        workflow(
            "iris.data knn.data", "knn.model it.model", iris="datasets", knn="knn", it="save_model"
        )
    )
    path = tmp_path / "near.model"
    monkeypatch.setattr("satsuma.widgets.kit.save_panel.ask_where_to_save", lambda *_: path)
    panel = driver.dock("it")
    assert "150 training rows" in driver.window.panels.docked.messages.text()
    driver.press(panel, "Save…")
    driver.until(lambda: panel.outcome.text() == "Saved the model to near.model.")
    driver.canvas.add_data([str(path)])
    assert driver.result("load_model").caption == "kNN → species"
    assert len(driver.cells(driver.dock("load_model").card.grid)) == 4
