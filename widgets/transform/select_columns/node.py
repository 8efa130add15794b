from typing import NamedTuple

from satsuma.core import Column, ColumnRoles, Kind, Role, Table, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.columns import gone_columns
from satsuma.widgets.script import Script


class Roles(NamedTuple):
    columns: dict[str, list[Column]]
    """By role, "ignored" among them."""


def run(settings: ColumnRoles, data: Table) -> Result:
    view = Roles({role: [] for role in (*Role, "ignored")})
    table = settings.apply(data)
    messages = gone_columns([*filter(None, [settings.target]), *settings.roles], data)
    for column in data.columns:
        view.columns[role := settings.role_of(column)].append(column)
        if column.kind is Kind.TEXT and role in (Role.FEATURE, Role.TARGET):
            values = text.counted(len(table.column(column.name).values), "category", "categories")
            messages.append(
                Message(f"{text.quoted(column.name)} is text. As a {role}, it has {values}.")
            )
    target = table.target and table.target.name
    return Result(
        caption=text.counted(len(table.features), "feature") + (f" → {target}" if target else ""),
        summary={
            "features": len(table.features),
            "target": target,
            "metas": len(view.columns[Role.META]),
            "ignored": len(view.columns["ignored"]),
        },
        outputs={"data": table},
        messages=messages,
        view=view,
    )


def script(lines: Script, settings: ColumnRoles, data: Code) -> None:
    lines.send_data("chosen", made(settings).apply(data))


WIDGET = Widget(
    id="select_columns",
    name="Select Columns",
    category="transform",
    icon="table-column",
    description="Choose the features, the target and the metas, and leave other columns out.",
    keywords="roles drop remove class attributes",
    priority=10,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=ColumnRoles,
    run=run,
    script=script,
)
