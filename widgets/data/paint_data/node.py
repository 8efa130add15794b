from satsuma.core import Painting, Table, text
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.widgets.code import made
from satsuma.widgets.script import Script


def run(settings: Painting) -> Result:
    table = settings.to_table()
    return Result(
        caption=text.counted(len(table), "point"),
        summary={"rows": len(table)},
        outputs={"data": table if len(table) else None},
        view=table,
    )


def script(lines: Script, settings: Painting) -> None:
    lines.send_data("painted", made(settings).to_table())


WIDGET = Widget(
    id="paint_data",
    name="Paint Data",
    category="data",
    icon="brush-variant",
    description="Paint points of several classes, or a curve to fit.",
    keywords="draw brush sketch",
    priority=30,
    outputs=(Output("data", Table, when_empty="Paint some points in “{node}”."),),
    settings=Painting,
    run=run,
    script=script,
)
