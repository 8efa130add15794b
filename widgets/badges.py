"""Which notices each kind of scoring calls for, as messages with a badge."""

import operator
from collections.abc import Iterable, Mapping
from functools import partial

from satsuma.core import ConstantLearner, Learner, Model, Results, Table
from satsuma.core.data.changes import prepared_like
from satsuma.core.evaluate.notices.accuracy import hollow_accuracy
from satsuma.core.evaluate.notices.features import shifted, suspect_features
from satsuma.core.evaluate.notices.leaks import fitted_on_test_rows, seen_in_training
from satsuma.core.evaluate.notices.notice import Notice
from satsuma.core.graph.result import Badge, Message
from satsuma.core.graph.widget import Titled
from satsuma.core.jobs import reused
from satsuma.core.learn.constant import ConstantModel

_LABELS = {
    "seen": "Seen in training",
    "prepared": "Test rows leaked",
    "giveaway": "Target given away",
    "row_id": "Learns from an ID",
    "shift": "Test rows differ",
    "missed_class": "Misses a class",
    "majority": "Like guessing",
}


def _as_messages(notices: Iterable[Notice], who: str = "") -> list[Message]:
    return [
        Message(f"{who}: " * bool(who) + sentence, badge=Badge(kind, _LABELS[kind], blames))
        for kind, sentence, blames in notices
    ]


@reused
def about_rows(train: Table, test: Table | None = None, who: str = "") -> list[Message]:
    """With no `test`, the training rows take turns to be the test."""
    if test is None:
        return _as_messages([*fitted_on_test_rows(train.history, train), *suspect_features(train)])
    unseen = test.take(~test.shares_rows_with(train))
    notices = [
        *seen_in_training(train, test),
        *fitted_on_test_rows(tuple(dict.fromkeys(train.history + test.history)), unseen),
        *suspect_features(train),
        *shifted(train, prepared_like(unseen, train)),
    ]
    return _as_messages(notices, who)


def about_scores(
    results: Results, sources: Mapping[str, Titled[Learner] | Titled[Model]]
) -> list[Message]:
    """One of each kind, about the first learner that earns it."""
    by_kind: dict[str, list[tuple[str, Notice]]] = {}
    for key, outcome in results.outcomes.items():
        source = sources[key].value
        bare = source.bare if isinstance(source, Learner) else source
        if not isinstance(bare, ConstantLearner | ConstantModel):  # which guesses on purpose
            for notice in hollow_accuracy(results, outcome, partial(operator.is_, source)):
                by_kind.setdefault(notice.kind, []).append((outcome.title, notice))
    messages = []
    for (title, notice), *others in by_kind.values():
        who = title + f" (and {len(others)} more like it)" * bool(others)
        messages += _as_messages([notice], who * (len(sources) > 1))
    return messages
