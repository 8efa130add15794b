from typing import Annotated, NamedTuple

from pydantic import Field

from satsuma.core import SatsumaError, Table, text
from satsuma.core.data.formula.computing import compute
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form, Settings


class FormulaSettings(Settings):
    name: Annotated[str, Form(is_text=True)] = Field(
        "new column", title="Name", description="That of an existing column replaces it."
    )
    formula: str = Field("", title="Formula", description="Such as weight / height ^ 2.")


class Computed(NamedTuple):
    data: Table
    table: Table
    name: str = ""


def run(settings: FormulaSettings, data: Table) -> Result:
    name = settings.name.strip() or FormulaSettings().name
    if not settings.formula.strip():
        return Result(
            "No formula yet", {"rows": len(data)}, {"data": data}, view=Computed(data, data)
        )
    try:
        column, cells = compute(data, settings.formula, name)
    except SatsumaError as error:
        return Result.failure(error, Computed(data, data))
    messages = []
    if name in data:
        messages.append(Message(f"It replaces the column {text.quoted(name)}.", Level.INFO))
    table = data.put_column(column, cells)
    if missing := len(table) - int(table.known(name).sum()):
        rows = text.counted(missing, "row has", "rows have")
        messages.append(
            Message(
                f"{rows} no result: a value is missing, or the result is undefined.", Level.INFO
            )
        )
    return Result(
        caption=name,
        summary={"rows": len(table), "column": name, "kind": column.kind, "missing": missing},
        outputs={"data": table},
        messages=messages,
        view=Computed(data, table, name),
    )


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
    settings=FormulaSettings,
    run=run,
)
