from pydantic import Field

from satsuma.core import Table, load_dataset, text
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.core.settings import Settings
from satsuma.widgets.code import core
from satsuma.widgets.script import Script


class DatasetsSettings(Settings):
    name: str = Field("iris", title="Data set", description="Which of the bundled sets to send.")


def run(settings: DatasetsSettings) -> Result:
    table = load_dataset(settings.name)
    return Result(
        caption=f"{settings.name.replace('_', ' ')} · {text.counted(len(table), 'row')}",
        summary={"rows": len(table), "features": len(table.features)},
        outputs={"data": table},
        view=table,
    )


def script(lines: Script, settings: DatasetsSettings) -> None:
    lines.send_data(settings.name, core.load_dataset(settings.name))


WIDGET = Widget(
    id="datasets",
    name="Datasets",
    category="data",
    icon="database-outline",
    description="Pick one of the data sets that come with Satsuma.",
    keywords="load open example iris penguins titanic",
    priority=10,
    outputs=(Output("data", Table),),
    settings=DatasetsSettings,
    run=run,
    script=script,
)
