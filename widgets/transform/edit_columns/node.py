from typing import NamedTuple

from pydantic import Field

from satsuma.core import SatsumaError, Table, text
from satsuma.core.data.editing import ColumnEdit, Edited, edit_column
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Settings
from satsuma.widgets.columns import gone_columns


class EditColumnsSettings(Settings):
    columns: dict[str, ColumnEdit] = Field(
        {}, title="Columns", description="The changes to each, by the name that it arrives with."
    )


class Edits(NamedTuple):
    data: Table
    columns: dict[str, Edited]


def run(settings: EditColumnsSettings, data: Table) -> Result:
    view = Edits(data, {c.name: Edited(c, c.name, c.values) for c in data.columns})
    messages, names = (
        gone_columns(settings.columns, data),
        [n for n in settings.columns if n in data],
    )
    try:
        for name in names:
            edited = view.columns[name] = edit_column(data, name, settings.columns[name])
            if (row := edited.lost) is not None:
                value = text.quoted(data.column(name).show(data.cell(name, row)))
                where = f"{text.quoted(name)}, row {data.row_numbers()[row]}"
                what = f"{value} cannot be {edited.column.kind}"
                messages.append(Message(f"{where}: {what}. Such cells are now missing."))
        table = data.recast([(one.column, one.cells) for one in view.columns.values()])
    except SatsumaError as error:
        return Result.failure(error, view)
    changed = sum(view.columns[name].column != data.column(name) for name in names)
    return Result(
        caption=f"{text.counted(changed, 'column')} changed",
        summary={"columns": len(table.columns), "changed": changed},
        outputs={"data": table},
        messages=messages,
        view=view,
    )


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
    settings=EditColumnsSettings,
    run=run,
)
