from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from satsuma.core import Table, text
from satsuma.core.data.writers.saving import FORMATS
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Widget
from satsuma.core.settings import Form, Settings


class SaveSettings(Settings):
    format: Annotated[
        Literal["xlsx", "csv", "parquet", "tab"],
        Form(labels={suffix[1:]: f"{name} ({suffix})" for suffix, name in FORMATS.items()}),
    ] = Field("xlsx", title="Format", description="Each reads back with the same kinds and roles.")


class ToSave(NamedTuple):
    table: Table
    suffix: str


def run(settings: SaveSettings, data: Table) -> Result:
    """It writes nothing. The panel's button does, and `satsuma run --out`."""
    return Result(
        caption=f"{text.counted(len(data), 'row')} to save",
        summary={"rows": len(data), "columns": len(data.columns)},
        view=ToSave(data, f".{settings.format}"),
    )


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
)
