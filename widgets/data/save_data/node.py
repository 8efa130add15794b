from typing import Annotated, Literal

from pydantic import Field

from satsuma.core import Table, text, write_table
from satsuma.core.data.writers.saving import FORMATS
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Widget
from satsuma.core.settings import Form, Settings
from satsuma.widgets.code import Code, core
from satsuma.widgets.saving import ToSave
from satsuma.widgets.script import Script


class SaveSettings(Settings):
    format: Annotated[
        Literal["xlsx", "csv", "parquet", "tab"],
        Form(labels={suffix[1:]: f"{name} ({suffix})" for suffix, name in FORMATS.items()}),
    ] = Field("xlsx", title="Format", description="Each reads back with the same kinds and roles.")


def run(settings: SaveSettings, data: Table) -> Result:
    """It writes nothing. The panel's button does, and `satsuma run --out`."""
    return Result(
        caption=f"{text.counted(len(data), 'row')} to save",
        summary={"rows": len(data), "columns": len(data.columns)},
        view=ToSave(data, f".{settings.format}", write_table),
    )


def script(lines: Script, settings: SaveSettings, data: Code) -> None:
    lines.suggest(core.write_table(data, f"{data}.{settings.format}"))


WIDGET = Widget(
    id="save_data",
    name="Save Data",
    category="data",
    icon="content-save-outline",
    description="Write the data to a file, when you press its button.",
    keywords="export write excel xlsx csv parquet",
    priority=90,
    inputs=(Input("data", Table),),
    settings=SaveSettings,
    run=run,
    script=script,
)
