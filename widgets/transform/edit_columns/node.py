from typing import NamedTuple

from satsuma.core import ColumnEdits, SatsumaError, Table, text
from satsuma.core.data.editing import Edited, with_edits
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.columns import gone_columns
from satsuma.widgets.script import Script


class Edits(NamedTuple):
    data: Table
    columns: dict[str, Edited]


def run(settings: ColumnEdits, data: Table) -> Result:
    view = Edits(data, {c.name: Edited(c, c.name, c.values) for c in data.columns})
    messages = gone_columns(settings.columns, data)
    try:
        for name, edited in settings.edits_of(data):
            view.columns[name] = edited
            if (row := edited.lost) is not None:
                value = text.quoted(data.column(name).show(data.cell(name, row)))
                where = f"{text.quoted(name)}, row {data.row_numbers()[row]}"
                what = f"{value} cannot be {edited.column.kind}"
                messages.append(Message(f"{where}: {what}. Such cells are now missing."))
        table = with_edits(data, view.columns)
    except SatsumaError as error:
        return Result.failure(error, view)
    changed = sum(edited.column != data.column(name) for name, edited in view.columns.items())
    return Result(
        caption=f"{text.counted(changed, 'column')} changed",
        summary={"columns": len(table.columns), "changed": changed},
        outputs={"data": table},
        messages=messages,
        view=view,
    )


def script(lines: Script, settings: ColumnEdits, data: Code) -> None:
    lines.send_data("edited", made(settings).apply(data))


WIDGET = Widget(
    id="edit_columns",
    name="Edit Columns",
    category="transform",
    icon="table-edit",
    description="Rename columns, change their kinds, and merge or order their categories.",
    keywords="domain type convert recode values",
    priority=30,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=ColumnEdits,
    run=run,
    script=script,
)
