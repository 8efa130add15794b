from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.data.joining import concatenate
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Titled, Widget
from satsuma.core.settings import Form, Settings

_COLUMNS = {"all": "In any table", "shared": "In every table"}


class ConcatenateSettings(Settings):
    columns: Annotated[Literal["all", "shared"], Form(labels=_COLUMNS)] = Field(
        "all", title="Keep the columns", description="They are matched by name."
    )
    source: Annotated[bool, Form()] = Field(
        False, title="Add a Source column", description="A meta that names each row's node."
    )


def run(settings: ConcatenateSettings, data: dict[str, Titled[Table]]) -> Result:
    titles, tables = zip(*data.values(), strict=True)
    table, mixed = concatenate(tables, settings.columns == "shared")
    messages = []
    if mixed:
        names = text.listed([*map(text.quoted, mixed)])
        messages.append(Message(f"The tables differ in the kind of {names}, now kept as words."))
    if partial := [
        text.quoted(c.name) for c in table.columns if not all(c.name in t for t in tables)
    ]:
        words = f"Not every table has {text.listed(partial)}, so some values are missing."
        messages.append(Message(words, Level.INFO))
    if settings.source:
        origins = np.repeat(np.arange(len(tables)), [len(one) for one in tables])
        table = table.with_columns(
            [(Column("Source", Kind.CATEGORICAL, Role.META, titles), origins)]
        )
    return Result(
        caption=text.counted(len(table), "row"),
        summary={"rows": len(table), "columns": len(table.columns)},
        outputs={"data": table},
        messages=messages,
        view=table,
    )


WIDGET = Widget(
    id="concatenate",
    name="Concatenate",
    category="transform",
    icon="table-row-plus-after",
    description="Put the rows of several tables one below another.",
    keywords="append join union stack merge combine",
    priority=45,
    inputs=(Input("data", Table, many=True),),
    outputs=(Output("data", Table),),
    settings=ConcatenateSettings,
    run=run,
)
