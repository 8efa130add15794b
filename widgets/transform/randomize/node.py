from satsuma.core import Shuffle, Table, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.random_draw import DrawSettings
from satsuma.widgets.script import Script


class RandomizeSettings(Shuffle, DrawSettings):
    pass


def run(settings: RandomizeSettings, data: Table) -> Result:
    rows, lacks_target = settings.rows_in(data), settings.target and not data.target
    return Result(
        caption=f"{text.counted(rows, 'row')} shuffled",
        summary={"rows": len(data), "shuffled_rows": rows},
        outputs={"data": settings.apply(data)},
        messages=[Message("The data have no target to shuffle.")] * lacks_target,
    )


def script(lines: Script, settings: RandomizeSettings, data: Code) -> None:
    lines.send_data("shuffled", made(settings, "fraction", "seed").apply(data))


WIDGET = Widget(
    id="randomize",
    name="Randomize",
    category="transform",
    icon="shuffle-variant",
    description="Shuffle the target or the features, to leave nothing that could be learnt.",
    keywords="permute noise randomise",
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=RandomizeSettings,
    run=run,
    script=script,
)
