"""What the widgets that score learners share."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from satsuma.core import Learner, SatsumaError
from satsuma.core.evaluate.scores import Metric
from satsuma.core.graph.result import Message
from satsuma.core.graph.widget import Titled
from satsuma.core.jobs import current_job

T = TypeVar("T")

_MOST_IN_A_CAPTION = 3


def both_scores(train: float | None, test: float | None, metric: Metric) -> str:
    train = 0.0 if train and test and train < test * 1e-9 else train  # only rounding is left
    return f"train {metric.show(train, 2)}" + f" · test {metric.show(test, 2)}" * (test is not None)


def scores_caption(scores: Mapping[str, tuple[float | None, float | None]], metric: Metric) -> str:
    """From each learner's title to its training and test score."""
    if len(scores) == 1:
        return both_scores(*next(iter(scores.values())), metric)
    is_tested = all(test is not None for _, test in scores.values())
    side, shown = (
        ("test" if is_tested else "train"),
        [pair[is_tested] or 0 for pair in scores.values()],
    )
    if len(scores) > _MOST_IN_A_CAPTION:
        return f"{side} {metric.show(min(shown), 2)} to {metric.show(max(shown), 2)}"
    return f"{side} " + " · ".join(metric.show(score, 2) for score in shown)


def for_each_learner(
    learners: Mapping[str, Titled[Learner]], work: Callable[[Learner], T]
) -> tuple[dict[str, T], list[Message]]:
    """One that fails gets a message, and does not hide the others."""
    found, messages = {}, []
    for place, (key, (title, learner)) in enumerate(learners.items()):
        with current_job().part(place, len(learners)):
            try:
                found[key] = work(learner)
            except SatsumaError as error:
                messages.append(Message(f"{title}: {error}"))
    if not found:
        raise SatsumaError(messages[0].text)
    return found, messages
