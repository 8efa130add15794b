from satsuma.core import Table, text
from satsuma.core.data.selection import annotate
from satsuma.core.graph.result import Chooser, Result
from satsuma.core.graph.widget import SELECTION_OUTPUTS, Input, Widget
from satsuma.widgets.code import Code, core, length
from satsuma.widgets.rows import RowsSettings, arrange_rows
from satsuma.widgets.script import Script


def run(settings: RowsSettings, data: Table) -> Result:
    chooser = Chooser()
    rows = arrange_rows(data, settings, chooser)
    count = int(rows.selected.sum())
    sent = rows.order[rows.selected[rows.order]] if count else rows.order
    return Result(
        caption=text.selected_of(count, len(data)),
        summary={"rows": len(data), "columns": len(data.columns), "selected_rows": count},
        outputs={"selected": data.take(sent), "annotated": annotate(data, rows.selected)},
        messages=chooser.messages,
        choices=chooser.choices,
        view=rows,
    )


def script(lines: Script, settings: RowsSettings, data: Code) -> None:
    rows = data
    if (column := lines.chosen("sort_by")) and lines.uses("selected"):
        order = core.sorted_rows(data, column, descending=settings.descending)
        rows = lines.let("in_order", data.take(order))
    if lines.result.summary["selected_rows"]:
        rows = lines.let("selected", rows.take(core.numbered_rows(rows, settings.selection)))
        lines.send("annotated", core.annotate(data, data.shares_rows_with(rows)))
        lines.show(rows=length(data), selected_rows=length(rows))
    else:
        lines.send("annotated", core.annotate(data))
        lines.show(rows=length(data), columns=length(data.columns))
    lines.send("selected", rows)


WIDGET = Widget(
    id="data_table",
    name="Data Table",
    category="data",
    icon="table",
    description="Look at the rows, sort them and pick some. With none picked, it sends them all.",
    keywords="spreadsheet view",
    inputs=(Input("data", Table),),
    outputs=SELECTION_OUTPUTS,
    settings=RowsSettings,
    run=run,
    script=script,
)
