"""Running many workflows, for one table of their scores and badges."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from satsuma.app.headless import States, console_json
from satsuma.core import Results, Table, text
from satsuma.core.evaluate.scores import METRICS
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Workflow
from satsuma.core.showing import printable


@dataclass(frozen=True)
class Mark:
    file: str
    node: str = ""
    metric: str = ""
    scores: Mapping[str, float | None] = field(default_factory=dict)
    """By the learner's title, the best first."""
    badges: Sequence[str] = ()
    problem: str = ""


def marks_of(file: str, workflow: Workflow, states: States, widgets: Widgets) -> list[Mark]:
    """One for each node that scores, fails or has a badge, and at least one for the file."""
    marks = list(_marks(file, workflow, states, widgets))
    return marks or [Mark(file, problem="Nothing in it gives a score.")]


def _marks(file: str, workflow: Workflow, states: States, widgets: Widgets) -> Iterator[Mark]:
    for node, state in states.items():
        widget, messages = widgets.get(workflow.nodes[node].widget), state.result.messages
        ports = [port.name for port in widget.outputs if port.type is Results] if widget else []
        badges = list(dict.fromkeys(one.badge.kind for one in messages if one.badge))
        if ports and (results := state.result.outputs.get(ports[0])) is not None:
            failures = (f"{key}: {why}" for key, why in results.failures.items())
            yield Mark(file, node, results.metrics[0], _ranked(results), badges, " ".join(failures))
        elif ports or badges or state.status == "error":
            problem = "" if state.status == "ok" else messages[0].text
            yield Mark(file, node, badges=badges, problem=problem)


def _ranked(results: Results) -> dict[str, float | None]:
    main = results.metrics[0]
    sign = 1 if METRICS[main].in_target_units else -1  # those are errors
    scores = [(outcome.title, outcome.scores[main]) for outcome in results.outcomes.values()]
    return dict(sorted(scores, key=lambda pair: (pair[1] is None, sign * (pair[1] or 0))))


def _cells(mark: Mark) -> dict[str, str | float | None]:
    (learner, score), *others = mark.scores.items() or [("", None)]
    return {
        "file": mark.file,
        "node": mark.node,
        "metric": mark.metric,
        "score": score,
        "learner": learner,
        "others": "; ".join(f"{title} {text.score(one)}" for title, one in others),
        "badges": " ".join(mark.badges),
        "problem": mark.problem,
    }


def as_table(marks: Sequence[Mark]) -> Table:
    import pandas as pd  # slow to import

    frame = pd.DataFrame(map(_cells, marks)).astype({"score": float})
    return Table.from_frame(frame, metas=list(frame.columns))


def as_text(marks: Sequence[Mark]) -> str:
    rows = [list(_cells(marks[0]))]
    for mark in marks:
        cells = _cells(mark).values()
        rows.append([text.score(one) if isinstance(one, float) else one or "" for one in cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return printable("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def as_json(marks: Sequence[Mark]) -> str:
    return console_json([asdict(mark) for mark in marks])
