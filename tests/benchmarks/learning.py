"""Trees and cross-validation beside scikit-learn's. Fails if the headline ratio is under 15."""

import sys

import numpy as np
import pandas as pd
from inputs import as_frame, best_of, classification, print_heading, print_row
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from satsuma.core import Table, TreeLearner, cross_validate

FULL = TreeLearner(min_leaf=None, min_split=None, stop_at_majority=None)
TARGET_RATIO = 15


def compare(name, ours, theirs):
    mine, other = best_of(ours), best_of(theirs)
    print_row(name, mine, other, f"{other / mine:.1f}×")
    return other / mine


def compare_fits(name, x, y, criterion="entropy", frame=None):
    is_regression = criterion == "variance"
    table = Table.from_frame(as_frame(x, y, not is_regression) if frame is None else frame, "y")
    ours = FULL if is_regression else FULL.model_copy(update={"criterion": criterion})
    theirs = (
        DecisionTreeRegressor() if is_regression else DecisionTreeClassifier(criterion=criterion)
    )
    return compare(name, lambda: ours.fit(table), lambda: theirs.fit(x, y))


def main():
    random = np.random.default_rng(0)
    FULL.prepare()
    print_heading("Work", "Satsuma", "scikit-learn", "Ratio")
    x, y = classification(100_000)
    headline = compare_fits("Full tree, 100,000 × 20", x, y)
    compare_fits("The same by Gini", x, y, "gini")
    compare_fits("Numeric target", x, x[:, :5].sum(axis=1) + random.normal(size=len(x)), "variance")
    compare_fits("30% missing", np.where(random.random(x.shape) < 0.3, np.nan, x), y)
    compare_fits("About ten distinct values a feature", x.round(), y)
    table = Table.from_frame(as_frame(x, y), "y")
    ours, theirs = FULL.fit(table), DecisionTreeClassifier(criterion="entropy").fit(x, y)
    compare(
        "Probabilities for 100,000 rows",
        lambda: ours.predict_proba(table),
        lambda: theirs.predict_proba(x),
    )

    x, y = classification(20_000)
    compare_fits("Shuffled classes, 20,000 × 20", x, random.permutation(y))
    compare_fits("100 classes, 20,000 × 20", *classification(20_000, classes=100))
    codes = (x.argsort(axis=0).argsort(axis=0) // 20).astype(int)
    nominal = pd.DataFrame(codes).astype("category").assign(y=pd.Categorical(y))
    compare_fits("1,000 categories a feature (theirs as numbers)", codes, y, frame=nominal)
    table, theirs = (
        Table.from_frame(as_frame(x, y), "y"),
        DecisionTreeClassifier(criterion="entropy"),
    )
    compare(
        "10-fold cross-validation, 20,000 × 20",
        lambda: cross_validate(table, [FULL], folds=10),
        lambda: cross_val_score(theirs, x, y, cv=10, n_jobs=-1),
    )
    compare_fits("150 × 20", *classification(150))
    compare_fits("500 × 5,000", *classification(500, 5_000))
    return headline >= TARGET_RATIO


if __name__ == "__main__":
    sys.exit(0 if main() else f"The full tree is not {TARGET_RATIO} times as fast.")
