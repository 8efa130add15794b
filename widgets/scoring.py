"""How the widgets that score learners say so in a few words."""

from collections.abc import Mapping

from satsuma.core.evaluate.scores import Metric

_MOST_IN_A_CAPTION = 3


def both_scores(train: float | None, test: float | None, metric: Metric) -> str:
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
