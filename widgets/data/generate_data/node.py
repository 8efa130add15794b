from satsuma.core import DataGenerator, Table, text
from satsuma.core.graph.result import Choice, Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.widgets.code import made
from satsuma.widgets.points import plain_scatter
from satsuma.widgets.script import Script


def run(settings: DataGenerator) -> Result:
    table, noise = settings.make(), settings.noise_in_use
    rows = len(table)
    axes = [column.name for column in table.columns if column.is_continuous] * 2
    return Result(
        caption=f"{settings.shape.partition('_')[0]} · {text.counted(rows, 'row')}",
        summary={"rows": rows, "features": len(table.features), "noise": noise},
        outputs={"data": table},
        choices={"rows": Choice({}, str(rows)), "noise": Choice({}, str(noise))},
        view=plain_scatter(table, *axes[:2]),
    )


def script(lines: Script, settings: DataGenerator) -> None:
    lines.send_data(settings.shape, made(settings, "shape", "seed").make())


WIDGET = Widget(
    id="generate_data",
    name="Generate Data",
    category="data",
    icon="creation-outline",
    description="Make up data with a known rule: moons, spirals, a noisy curve and more.",
    keywords="synthetic toy circles xor blobs bars random simulate",
    priority=20,
    outputs=(Output("data", Table),),
    settings=DataGenerator,
    run=run,
    script=script,
)
