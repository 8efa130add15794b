from dataclasses import replace
from typing import Literal, NamedTuple

from pydantic import Field

from satsuma.core import Column, Kind, Role, Table, text
from satsuma.core.arrays import Array
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Settings
from satsuma.widgets.columns import gone_columns


class SelectColumnsSettings(Settings):
    target: str | None = Field(
        None,
        title="Target",
        description="A column's name, or an empty one for none. Null keeps the target.",
    )
    roles: dict[str, Literal["feature", "meta", "ignored"]] = Field(
        {}, title="Roles", description="By name. Any other column keeps the role that it has."
    )


class Roles(NamedTuple):
    columns: dict[str, list[Column]]
    """By role, "ignored" among them."""


def _role_of(column: Column, settings: SelectColumnsSettings) -> str:
    if column.name == settings.target:
        return Role.TARGET
    is_replaced = column.role is Role.TARGET and settings.target is not None
    return settings.roles.get(column.name, Role.FEATURE if is_replaced else column.role)


def run(settings: SelectColumnsSettings, data: Table) -> Result:
    view = Roles({role: [] for role in (*Role, "ignored")})
    kept: list[tuple[Column, Array | str]] = []
    messages: list[Message] = gone_columns(
        [*filter(None, [settings.target]), *settings.roles], data
    )
    for column in data.columns:
        role = _role_of(column, settings)
        view.columns[role].append(column)
        if role == "ignored":
            continue
        cells: Array | str = column.name
        if column.kind is Kind.TEXT and role != Role.META:
            from satsuma.core.data.converting import convert  # Arrow is slow to load

            column, cells = convert(column, data[column.name], Kind.CATEGORICAL)
            values = text.counted(len(column.values), "category", "categories")
            messages.append(
                Message(f"{text.quoted(column.name)} is text. As a {role}, it has {values}.")
            )
        kept.append((replace(column, role=Role(role)), cells))
    table = data.recast(kept)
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
    settings=SelectColumnsSettings,
    run=run,
)
