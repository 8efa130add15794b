"""Which features a model relies on."""

import numpy as np

from satsuma.core import text
from satsuma.core.data.selection import thinned
from satsuma.core.data.table import Table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.results import score_model
from satsuma.core.explain.reasons import Explanation, Reason, largest_first
from satsuma.core.jobs import current_job, reused
from satsuma.core.learn.base import Model
from satsuma.core.learn.forest.model import ForestModel
from satsuma.core.learn.library.linear import LinearModel
from satsuma.core.learn.tree.model import TreeModel

MOST_SHUFFLED_ROWS = 5_000
REPEATS = 5


@reused
def own_importances(model: Model, positive: int = 0) -> Explanation | None:
    """What the model itself can tell. With more than two classes, weights are of `positive`."""
    if isinstance(model, TreeModel | ForestModel):
        sentence = "Each feature's share of what the splits gained, on the training rows."
        reasons = [Reason(*pair) for pair in model.importances().items()]
        return Explanation("splits", sentence, ("Feature", "", "Share"), largest_first(reasons))
    return _weights(model, positive) if isinstance(model, LinearModel) else None


def _weights(model: LinearModel, positive: int) -> Explanation:
    rivals = [code for code in model.present.tolist() if code != positive]
    weights = np.mean([model.score(rival, positive)[0] for rival in rivals or [0]], axis=0)
    unit = "one standard deviation" if model.design.is_scaled else "one unit"
    goal = f"the lead of {model.classes[positive]}" if rivals else text.quoted(model.target.name)
    sides = (rivals[0] if len(rivals) == 1 else None, positive if rivals else None)
    reasons = [
        Reason(name, weight, favours=sides[weight > 0])
        for name, weight in zip(model.design.names, weights.tolist(), strict=True)
    ]
    sentence = f"What {unit} more of a feature, or having that category, adds to {goal}."
    return Explanation("weights", sentence, ("Feature", "", "Weight"), largest_first(reasons))


@reused
def by_shuffling(model: Model, held_out: Table, seed: int) -> Explanation:
    """How much worse the score gets when one feature is shuffled among the rows."""
    rows = held_out.take(thinned(len(held_out), MOST_SHUFFLED_ROWS))
    random, whole, reasons = np.random.default_rng(seed), score_model(model, rows), list[Reason]()
    for feature in rows.features:
        current_job().report(len(reasons) / len(rows.features))
        shuffles = (random.permutation(rows[feature.name]) for _ in range(REPEATS))
        scores = [score_model(model, rows.with_cells({feature.name: cells})) for cells in shuffles]
        losses = (whole - np.array(scores)) * (1 if model.classes else -1)
        reasons.append(
            Reason(feature.name, float(losses.mean()), f"± {text.number(losses.std(), 2)}")
        )
    harm = "Accuracy lost" if model.classes else "RMSE added"
    sentence = f"{harm} when a feature is shuffled among {text.counted(len(rows), 'held-out row')}."
    reasons.sort(key=lambda reason: -reason.value)
    return Explanation("permutation", sentence, ("Feature", "Spread", harm), reasons)


def explain_model(model: Model, positive: str | None = None) -> Explanation:
    """A tree's or a forest's importances, or a linear model's weights for that class."""
    usual = int(model.present[-1]) if isinstance(model, LinearModel) and model.classes else 0
    found = own_importances(model, model.classes.index(positive) if positive else usual)
    if found is None:
        raise SatsumaError("This model has no weights or importances. Explain it by shuffling.")
    return found


def explain_by_shuffling(model: Model, table: Table, seed: int = 0) -> Explanation:
    """Among the rows that it was not trained on."""
    table = table.labelled()
    if (seen := table.shares_rows_with(model.data)).all():
        raise SatsumaError("The model was trained on all these rows. Give it held-out ones.")
    return by_shuffling(model, table.take(~seen), seed)
