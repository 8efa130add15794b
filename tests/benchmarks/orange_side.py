"""Runs in Orange's own Python, and prints its times as JSON. See beside_orange.py."""

import json
import os

import numpy as np
import Orange
from AnyQt.QtWidgets import QApplication
from inputs import best_of, classification
from Orange.preprocess import score
from Orange.widgets.visualize.owscatterplot import OWScatterPlot
from Orange.widgets.visualize.owtreeviewer import OWTreeGraph


def table(rows):
    x, y = classification(rows)
    features = [Orange.data.ContinuousVariable(f"x{at}") for at in range(x.shape[1])]
    domain = Orange.data.Domain(features, Orange.data.DiscreteVariable("y", ("0", "1", "2")))
    return Orange.data.Table.from_numpy(domain, x, y.astype(np.float64))


def first_picture(kind, send):
    def show():
        widget = kind()
        widget.show()
        send(widget)
        QApplication.processEvents()
        widget.grab()
        widget.close()

    return best_of(show)


def plot(widget, data):
    widget.set_data(data)
    widget.handleNewSignals()


def scored(names, by_fold=False):
    results = splits(iris, [usual])
    if by_fold:
        return [
            np.mean(results.actual[fold] == results.predicted[0][fold]) for fold in results.folds
        ]
    averaged = {"F1", "Precision", "Recall"}
    return [
        getattr(Orange.evaluation, name)(
            results, **{"average": "macro"} if name in averaged else {}
        )
        for name in names
    ]


application = QApplication([])
full = Orange.classification.TreeLearner(
    binarize=True, min_samples_leaf=1, min_samples_split=2, sufficient_majority=1
)
usual = Orange.classification.TreeLearner(binarize=True, min_samples_leaf=2, min_samples_split=5)
large, iris, million, model = (
    table(100_000),
    Orange.data.Table("iris"),
    table(1_000_000),
    full(table(25_000)),
)
splits = Orange.evaluation.ShuffleSplit(n_resamples=100, train_size=0.66)
scorers = score.InfoGain(), score.GainRatio(), score.Gini()
times = {
    "tree": best_of(lambda: full(large)),
    "splits": best_of(lambda: scored(["CA"], by_fold=True)),
    "scored": best_of(
        lambda: scored(
            ["CA", "AUC", "F1", "Precision", "Recall", "MatthewsCorrCoefficient", "LogLoss"]
        )
    ),
    "rank": best_of(lambda: [scorer(large) for scorer in scorers]),
    "viewer": first_picture(OWTreeGraph, lambda widget: widget.ctree(model)),
    "scatter": first_picture(OWScatterPlot, lambda widget: plot(widget, million)),
}
print(json.dumps(times), flush=True)
os._exit(0)
