"""What the widgets that plot one column, split by another, share."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.arrays import Mask
from satsuma.core.data.parts import Part, union
from satsuma.core.data.selection import is_selection_column
from satsuma.core.data.summaries import Groups, groups_of
from satsuma.core.graph.result import Chooser, Message
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, core
from satsuma.widgets.columns import MOST_BARS, MOST_GROUPS, likeliest, names_of, plottable
from satsuma.widgets.script import Script


class SplitSettings(Settings):
    """One column, split by another."""

    column: Annotated[str | None, Form(clears=("selection",))] = Field(
        None, title="Column", description="The column to show."
    )
    split_by: Annotated[str | None, Form(clears=("selection",))] = Field(
        None,
        title="Split by",
        description="A categorical column. Unless chosen: Selected, or else the target.",
    )
    selection: tuple[Part, ...] = ()


def choose_split(table: Table, settings: SplitSettings, chooser: Chooser) -> tuple[str, Groups]:
    columns = plottable(table, MOST_BARS)
    name = chooser.choose(
        "column", settings.column, names_of(columns), *likeliest(table, columns, 1)
    )
    splitters = [c for c in columns if c.is_categorical and len(c.values) <= MOST_GROUPS]
    usual = [c for c in splitters if c == table.target] + list(
        filter(is_selection_column, splitters)
    )
    default = usual[-1].name if usual else ""
    split_by = chooser.choose("split_by", settings.split_by, names_of(splitters), default, "None")
    return name, groups_of(table, split_by)


def join_parts(
    table: Table, parts: Iterable[Part], column: str, groups: Groups, chooser: Chooser
) -> Mask:
    """The rows of all the selected parts. Those that have gone are reported."""
    found = (part.rows(table, groups) if part.is_in(column, groups) else None for part in parts)
    selected, gone = union(len(table), found)
    if gone:
        some = text.counted(gone, "selected part is", "selected parts are")
        chooser.messages.append(Message(f"{some} not in this plot."))
    return selected


def script_of_parts(lines: Script, settings: SplitSettings, data: Code, groups: Groups) -> None:
    shown = [part for part in settings.selection if part.is_in(lines.chosen("column"), groups)]
    lines.send_selection(data, core.rows_in_parts(data, shown))
