"""Trees and forests beside scikit-learn's and oneDAL's. Usage: learning.py [ONEDALS_PYTHON]"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import as_frame, best_of, classification, print_heading, print_row
from sklearn import model_selection
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from satsuma.core import ForestLearner, Table, TreeLearner, cross_validate
from satsuma.core.evaluate.curves import validation_curve

FULL = TreeLearner(min_leaf=None, min_split=None, stop_at_majority=None)
THEIR_TREE = DecisionTreeClassifier(criterion="entropy")


def table_of(x, y):
    return Table.from_frame(as_frame(x, y, y.dtype.kind == "i"), "y")


def headline(python):
    side = subprocess.run([python, Path(__file__).with_name("onedal_side.py")], capture_output=True)
    onedal = {} if side.returncode else json.loads(side.stdout)

    def compare(name, ours, theirs, key=None):
        mine, others = best_of(ours), (best_of(theirs), onedal.get(key))
        print_row(name, mine, *(f"{other / mine:.1f}×" if other else "" for other in others))

    print_heading("Work", "Satsuma", "Beside scikit-learn", "Beside oneDAL")
    table = table_of(*(large := classification(100_000)))
    compare(
        "One exact full tree, 100,000 × 20",
        lambda: FULL.fit(table),
        lambda: THEIR_TREE.fit(*large),
        "tree",
    )
    x, y = classification(20_000)
    table, forest = table_of(x, y), RandomForestClassifier(n_jobs=-1)
    compare(
        "Forest of 100 trees, 20,000 × 20",
        lambda: ForestLearner().fit(table),
        lambda: forest.fit(x, y),
        "fit",
    )
    model = ForestLearner().fit(table)
    compare(
        "Its probabilities for those rows",
        lambda: model.predict_proba(table),
        lambda: forest.predict_proba(x),
        "predict",
    )
    compare(
        "10-fold cross-validation of a tree, 20,000 × 20",
        lambda: cross_validate(table, [FULL], folds=10),
        lambda: model_selection.cross_val_score(THEIR_TREE, x, y, cv=10, n_jobs=-1),
    )
    depths = tuple(range(1, 21))
    compare(
        "Validation curve, 20 depths × 5 folds, 20,000 × 20",
        lambda: validation_curve(FULL, table, "max_depth", depths, 5, 0),
        lambda: model_selection.validation_curve(
            THEIR_TREE, x, y, param_name="max_depth", param_range=depths, n_jobs=-1
        ),
    )
    x, y = classification(30_000)
    whole, train, test = table_of(x, y), slice(20_000), slice(20_000, None)
    ours = np.mean(ForestLearner().fit(whole.take(train)).decide(whole.take(test)) == y[test])
    scores = ours, forest.fit(x[train], y[train]).score(x[test], y[test]), onedal.get("accuracy")
    print_row(
        "The forests' accuracy on 10,000 more rows", *(f"{s:.3f}" if s else "" for s in scores)
    )


def compare_fits(name, x, y, table=None, trees=20):
    table, is_number = table or table_of(x, y), y.dtype.kind == "f"
    tree = DecisionTreeRegressor() if is_number else THEIR_TREE
    forest = (RandomForestRegressor if is_number else RandomForestClassifier)(
        trees, max_features="sqrt", n_jobs=-1
    )
    cells = []
    for ours, theirs in ((FULL, tree), (ForestLearner(trees=trees), forest)):
        mine = best_of(lambda ours=ours: ours.fit(table), 1)
        cells += [mine, f"{best_of(lambda theirs=theirs: theirs.fit(x, y), 1) / mine:.1f}×"]
    print_row(name, *cells)


def other_data():
    random, (x, y) = np.random.default_rng(0), classification(20_000)
    print_heading("Data; 20,000 × 20 unless given", "Full tree", "Ratio", "Forest of 20", "Ratio")
    compare_fits("150 × 20", *classification(150))
    compare_fits("500 × 5,000", *classification(500, 5_000))
    compare_fits("100 classes", *classification(20_000, classes=100))
    codes = (x.argsort(axis=0).argsort(axis=0) // 20).astype(int)
    nominal = Table.from_frame(
        pd.DataFrame(codes).astype("category").assign(y=pd.Categorical(y)), "y"
    )
    compare_fits("1,000 categories a feature (theirs as numbers)", codes, y, nominal)
    compare_fits("30% missing", np.where(random.random(x.shape) < 0.3, np.nan, x), y)
    compare_fits("About ten distinct values a feature", x.round(), y)
    compare_fits("A numeric target", x, x[:, :5].sum(axis=1) + random.normal(size=len(x)))
    compare_fits("Shuffled classes", x, random.permutation(y))
    compare_fits("2,000,000 × 20; a forest of 2", *classification(2_000_000), trees=2)


if __name__ == "__main__":
    ForestLearner().prepare()
    headline(sys.argv[-1] if len(sys.argv) > 1 else sys.executable)
    other_data()
