"""Runs in a Python that has scikit-learn-intelex, and prints its times as JSON."""

import json

from inputs import best_of, classification
from sklearnex.ensemble import RandomForestClassifier

one_tree = RandomForestClassifier(1, bootstrap=False, max_features=None, n_jobs=-1)
forest, large, (x, y) = (
    RandomForestClassifier(n_jobs=-1),
    classification(100_000),
    classification(20_000),
)
times = {
    "tree": best_of(lambda: one_tree.fit(*large)),
    "fit": best_of(lambda: forest.fit(x, y)),
    "predict": best_of(lambda: forest.predict_proba(x)),
}
x, y = classification(30_000)
print(
    json.dumps(
        times | {"accuracy": forest.fit(x[:20_000], y[:20_000]).score(x[20_000:], y[20_000:])}
    )
)
