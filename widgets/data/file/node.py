from typing import NamedTuple

from satsuma.core import SatsumaError, Table, text
from satsuma.core.data.readers.options import ENCODINGS, SEPARATORS, ReadOptions
from satsuma.core.data.readers.reading import Reading, read
from satsuma.core.data.readers.source import Source
from satsuma.core.graph.places import Access
from satsuma.core.graph.request import InputNeededError
from satsuma.core.graph.result import Choice, Level, Message, Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.widgets.code import changed, core
from satsuma.widgets.script import Script
from satsuma.widgets.sources import SourceSettings

SEPARATOR_NAMES = {name: name.capitalize() for name in SEPARATORS}


class FileSettings(SourceSettings, ReadOptions):
    pass


class FileView(NamedTuple):
    access: Access
    source: Source | None = None
    reading: Reading | None = None


def run(settings: FileSettings, access: Access) -> Result:
    if not settings.name:
        raise InputNeededError("Choose a file, drop one on the canvas, or paste a table.")
    view = FileView(access)
    if not access.is_allowed:
        return settings.asks_to_fetch(view)

    def source() -> Source:
        nonlocal view
        view = FileView(access, loaded := settings.source(access))
        return loaded

    try:
        reading = read(settings.name, source, settings)
    except SatsumaError as error:
        return settings.unreadable(error, view, access)
    table, stem = reading.table, settings.name.partition(".")[0] or settings.name
    return Result(
        caption=f"{stem} · {text.counted(len(table), 'row')}",
        summary={
            "rows": len(table),
            "features": len(table.features),
            "target": table.target and table.target.name,
        },
        outputs={"data": table},
        messages=[
            Message(q.in_full, Level.WARNING if q.is_open else Level.INFO)
            for q in reading.questions
        ],
        choices=_choices(reading),
        view=view._replace(reading=reading),
    )


def _choices(reading: Reading) -> dict[str, Choice]:
    sheet = reading.sheet
    columns = {one.name_in_file: one.column.name for one in reading.columns if one.is_kept}
    target = next(
        (one.name_in_file for one in reading.columns if one.column is reading.table.target), ""
    )
    if reading.target_is_proposed:
        columns[target] += " (a guess)"
    options = {
        "sheet": {name: name for name in sheet.sheets} if len(sheet.sheets) > 1 else None,
        "separator": SEPARATOR_NAMES,
        "encoding": ENCODINGS,
    }
    choices = {
        name: Choice({found: found, **labels} if found not in labels else labels, found)
        for name, found in sheet.found.items()
        if (labels := options[name])
    }
    if sheet.header_row is not None:
        choices["header_row"] = Choice({}, str(sheet.header_row))
    return {**choices, "target": Choice({"": "None", **columns}, target)}


def script(lines: Script, settings: FileSettings) -> None:
    options, view = changed(settings, ReadOptions), lines.result.view
    names = [one.name_in_file for one in view.reading.columns if one.is_kept]
    if settings.target and (settings.target not in names or not view.reading.table.target):
        options["target"] = lines.chosen("target")
    lines.send_data(
        settings.name.partition(".")[0], core.read_table(settings.in_script(lines), **options)
    )


WIDGET = Widget(
    id="file",
    name="File",
    category="data",
    icon="file-table-outline",
    description="Read your own data, such as CSV or Excel, from a file, the web or the clipboard.",
    keywords="load open import csv xlsx spreadsheet url paste arff parquet",
    priority=5,
    reads="path",
    outputs=(Output("data", Table),),
    settings=FileSettings,
    run=run,
    script=script,
)
