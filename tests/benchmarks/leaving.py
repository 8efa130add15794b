"""Saved models beside scikit-learn's in joblib files, and the commands that export work."""

import subprocess
import sys
import tempfile
from pathlib import Path

import joblib
from inputs import as_frame, best_of, classification, print_heading, print_row
from sklearn import ensemble, linear_model, naive_bayes, neighbors, neural_network, svm, tree
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from satsuma import core
from satsuma.core.workers import hide_library_warnings

FOLDER = Path(tempfile.mkdtemp())


def scaled(estimator):
    return make_pipeline(StandardScaler(), estimator)


PAIRS = {
    "Tree": (
        core.TreeLearner(min_leaf=None, min_split=None, stop_at_majority=None),
        tree.DecisionTreeClassifier(criterion="entropy"),
    ),
    "Forest": (core.ForestLearner(), ensemble.RandomForestClassifier(n_jobs=-1)),
    "Boosting": (
        core.BoostingLearner(trees=100, max_depth=3),
        ensemble.HistGradientBoostingClassifier(max_depth=3, early_stopping=False),
    ),
    "Logistic": (core.LogisticLearner(), scaled(linear_model.LogisticRegression())),
    "Naive Bayes": (core.NaiveBayesLearner(), naive_bayes.GaussianNB()),
    "kNN": (core.KNNLearner(k=5), scaled(neighbors.KNeighborsClassifier(5))),
    "SVM": (core.SVMLearner(kernel="rbf"), scaled(svm.SVC())),
    "Network": (
        core.NetworkLearner(neurons=32, layers=1, epochs=10),
        scaled(neural_network.MLPClassifier((32,), max_iter=10)),
    ),
}


def compare(name, learner, estimator, x, y):
    table, train = core.Table.from_frame(as_frame(x, y), "y"), slice(10_000)
    model, theirs = learner.fit(table.take(train)), estimator.fit(x[train], y[train])
    path, their_path, cells = FOLDER / f"{name}.model", FOLDER / "theirs", []
    for ours, peers in (
        (lambda: core.save_model(model, path), lambda: joblib.dump(theirs, their_path)),
        (lambda: core.load_model(path), lambda: joblib.load(their_path)),
        (lambda: model.predict(table), lambda: theirs.predict(x)),
    ):
        mine = best_of(ours, 1)
        cells += [mine, f"{best_of(peers, 1) / mine:.2g}×"]
    print_row(name, *cells)


def command(name, *arguments):
    words = [sys.executable, "-m", "satsuma.app", *arguments]
    print_row(
        name, best_of(lambda: subprocess.run(words, cwd=FOLDER, capture_output=True, check=True), 4)
    )


if __name__ == "__main__":
    hide_library_warnings()
    x, y = classification(100_000)
    print_heading("Model", "Save", "Ratio", "Load", "Ratio", "Predict", "Ratio")
    for name, pair in PAIRS.items():
        compare(name, *pair, x, y)
    print_heading("Command, from start to exit", "Time")
    for rows in (150, 100_000):
        as_frame(x, y)[:rows].to_csv(FOLDER / "rows.csv", index=False)
        command(
            f"`predict`, the forest on a CSV of {rows:,} rows",
            "predict",
            "Forest.model",
            "rows.csv",
        )
    every_widget = Path(__file__).resolve().parents[1] / "saved/every-widget.workflow"
    for name, workflow in (
        ("`first-tree`", "first-tree"),
        ("a workflow of every widget", every_widget),
    ):
        for kind in ("python", "html", "pdf"):
            command(f"`export --{kind}`, {name}", "export", workflow, f"--{kind}", f"out.{kind}")
