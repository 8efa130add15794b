"""What the widgets that plot one column, split by another, share."""

from collections.abc import Iterable
from typing import Annotated

import numpy as np
from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.arrays import Mask
from satsuma.core.data.selection import is_selection_column
from satsuma.core.data.summaries import Groups, groups_of
from satsuma.core.graph.result import Chooser, Message
from satsuma.core.settings import Form, Settings
from satsuma.widgets.columns import MOST_BARS, MOST_GROUPS, likeliest, names_of, plottable


class Part(Settings):
    """A selected part of a split plot. It names its columns, so it never selects by others."""

    column: str
    split_by: str = ""
    group: str = ""

    def rows_of_group(self, column: str, groups: Groups) -> Mask | None:
        """None if the plot does not show these columns, or has no such group."""
        split_by = groups.column.name if groups.column else ""
        if (column, split_by) != (self.column, self.split_by):
            return None
        if not split_by:
            return groups.of_row == 0  # type: ignore[no-any-return]
        return (
            groups.of_row == groups.names.index(self.group) if self.group in groups.names else None
        )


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


def join_parts(table: Table, parts: Iterable[Mask | None], chooser: Chooser) -> Mask:
    """The rows of all the selected parts. Those that have gone (None) are reported."""
    selected, gone = np.zeros(len(table), bool), 0
    for rows in parts:
        if rows is None:
            gone += 1
        else:
            selected |= rows
    if gone:
        some = text.counted(gone, "selected part is", "selected parts are")
        chooser.messages.append(Message(f"{some} not in this plot."))
    return selected
