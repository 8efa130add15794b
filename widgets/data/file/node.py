from typing import NamedTuple

from pydantic import Field

from satsuma.core import SatsumaError, Table, text
from satsuma.core.data.readers.options import ENCODINGS, SEPARATORS, ReadOptions
from satsuma.core.data.readers.reading import Reading, read
from satsuma.core.data.readers.source import Source, load, name_of
from satsuma.core.graph.places import Access
from satsuma.core.graph.request import InputNeededError
from satsuma.core.graph.result import Choice, Level, Message, Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.core.jobs import reused
from satsuma.widgets.data.file.embedding import Embedded

SEPARATOR_NAMES = {name: name.capitalize() for name in SEPARATORS}


class FileSettings(ReadOptions):
    path: str | None = Field(
        None, title="File", description="A path, relative to the workflow, or a web address."
    )
    embedded: Embedded | None = Field(
        None, title="Embedded", description="A file inside the workflow, read if there is no path."
    )

    @property
    def name(self) -> str:
        if self.path:
            return name_of(self.path) or self.path
        return self.embedded.name if self.embedded else ""


class FileView(NamedTuple):
    access: Access
    source: Source | None = None
    reading: Reading | None = None


@reused
def _load(path: str | None, embedded: Embedded | None, access: Access) -> Source:
    """`access` tells one version of the file from the next."""
    return embedded.source() if embedded and not path else load(path or "")


def run(settings: FileSettings, access: Access) -> Result:
    if not settings.name:
        raise InputNeededError("Choose a file, drop one on the canvas, or paste a table.")
    view = FileView(access)
    if not access.is_allowed:
        asks = f"The workflow wants to fetch {text.quoted(settings.path or '', 200)}."
        how = "To agree, press Fetch in the panel, or run with --allow-network."
        return Result.failure(f"{asks} {how}", view, "Asks to fetch")

    def source() -> Source:
        nonlocal view
        view = FileView(access, loaded := _load(settings.path, settings.embedded, access))
        return loaded

    try:
        reading = read(settings.name, source, settings)
    except SatsumaError as error:
        return Result.failure(
            error,
            view,
            "File not found" if settings.path and access.is_missing else "Cannot read it",
        )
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
)
