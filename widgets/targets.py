"""What the widgets that learn or score share about the target."""

from typing import Annotated

from pydantic import Field

from satsuma.core import Results, Table, text
from satsuma.core.graph.result import Chooser, Message
from satsuma.core.settings import Form

TargetClass = Annotated[
    str | None,
    Field(
        title="Scores refer to",
        description="The class for precision, recall, F1 and AUC."
        " Unless chosen: the rarer of two, or the macro average of more.",
    ),
    Form(),
]


def unlabelled_rows(data: Table, fate: str) -> list[Message]:
    count = int((~data.known(data.require_target().name)).sum())
    rows = f"{text.counted(count, 'row')} with no target {'is' if count == 1 else 'are'}"
    return [Message(f"{rows} {fate}.")] if count else []


def offer_target_class(chooser: Chooser, wanted: str | None, results: Results) -> None:
    if results.target.is_categorical:
        in_use = "" if results.focus is None else results.focus_name
        chooser.choose("target_class", wanted, results.target.values, in_use, "All (macro)")
