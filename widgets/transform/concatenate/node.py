from satsuma.core import Concatenation, Kind, Table, text
from satsuma.core.data.joining import kinds_of
from satsuma.core.graph.result import Level, Message, Result
from satsuma.core.graph.widget import Input, Output, Titled, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script


def run(settings: Concatenation, data: dict[str, Titled[Table]]) -> Result:
    table, tables = settings.join(dict(data.values())), [one.value for one in data.values()]
    own, messages = table.columns[: len(table.columns) - settings.source], []
    words_only = {Kind.TEXT, Kind.CATEGORICAL}
    kinds = {c.name: kinds_of(c.name, tables) for c in own if c.kind in words_only}
    if mixed := [text.quoted(name) for name, found in kinds.items() if found - words_only]:
        names = text.listed(mixed)
        messages.append(Message(f"The tables differ in the kind of {names}, now kept as words."))
    if partial := [text.quoted(c.name) for c in own if not all(c.name in t for t in tables)]:
        words = f"Not every table has {text.listed(partial)}, so some values are missing."
        messages.append(Message(words, Level.INFO))
    return Result(
        caption=text.counted(len(table), "row"),
        summary={"rows": len(table), "columns": len(table.columns)},
        outputs={"data": table},
        messages=messages,
        view=table,
    )


def script(lines: Script, settings: Concatenation, data: dict[str, Code]) -> None:
    lines.send_data("joined", made(settings).join(data))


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
    settings=Concatenation,
    run=run,
    script=script,
)
