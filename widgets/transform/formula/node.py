from typing import NamedTuple

from satsuma.core import Formula, SatsumaError, Table, text
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script


class Computed(NamedTuple):
    data: Table
    table: Table
    name: str = ""


def run(settings: Formula, data: Table) -> Result:
    name = settings.column
    if not settings.formula.strip():
        return Result(
            "No formula yet", {"rows": len(data)}, {"data": data}, view=Computed(data, data)
        )
    try:
        table = settings.apply(data)
    except SatsumaError as error:
        return Result.failure(error, Computed(data, data))
    messages = []
    if name in data:
        messages.append(Message(f"It replaces the column {text.quoted(name)}.", Level.INFO))
    if missing := len(table) - int(table.known(name).sum()):
        rows = text.counted(missing, "row has", "rows have")
        messages.append(
            Message(
                f"{rows} no result: a value is missing, or the result is undefined.", Level.INFO
            )
        )
    return Result(
        caption=name,
        summary={
            "rows": len(table),
            "column": name,
            "kind": table.column(name).kind,
            "missing": missing,
        },
        outputs={"data": table},
        messages=messages,
        view=Computed(data, table, name),
    )


def script(lines: Script, settings: Formula, data: Code) -> None:
    lines.send_data("computed", made(settings).apply(data))


WIDGET = Widget(
    id="formula",
    name="Formula",
    category="transform",
    icon="function-variant",
    description="Work out a new column from the others.",
    keywords="expression calculate feature constructor derive",
    priority=35,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=Formula,
    run=run,
    script=script,
)
