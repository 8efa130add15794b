from satsuma.core import Sampler, Table, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, length, made
from satsuma.widgets.random_draw import DrawSettings
from satsuma.widgets.script import Script


class SamplerSettings(Sampler, DrawSettings):
    pass


def run(settings: SamplerSettings, data: Table) -> Result:
    sample, remaining = settings.split(data)
    messages = []
    if settings.method == "size" and settings.size > len(data):
        messages.append(Message(f"The sample is all the data: {text.counted(len(data), 'row')}."))
    return Result(
        caption=f"{len(sample):,} in · {len(remaining):,} left",
        summary={"sample_rows": len(sample), "remaining_rows": len(remaining)},
        outputs={"sample": sample, "remaining": remaining},
        messages=messages,
    )


def script(lines: Script, settings: SamplerSettings, data: Code) -> None:
    sampler = made(settings, settings.method, "seed")  # a method's amount has the method's name
    sample, remaining = lines.unpack(sampler.split(data), "sample", "remaining")
    lines.show(sample_rows=length(sample), remaining_rows=length(remaining))


WIDGET = Widget(
    id="data_sampler",
    name="Data Sampler",
    category="transform",
    icon="call-split",
    description="Split the rows at random into a sample and the remaining rows.",
    keywords="train test holdout bootstrap fold",
    inputs=(Input("data", Table),),
    outputs=(Output("sample", Table), Output("remaining", Table, held_out_from="sample")),
    settings=SamplerSettings,
    run=run,
    script=script,
)
