from typing import Annotated, Literal

from pydantic import Field

from satsuma.core import SatsumaError, Table, text
from satsuma.core.data.splits import Split, Splitter, share_of
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.core.settings import Form
from satsuma.widgets.random_draw import DrawSettings

_METHODS = {
    "proportion": "A share of the rows",
    "size": "A number of rows",
    "fold": "All but one fold",
    "bootstrap": "Bootstrap",
}
_WHEN_FOLD = {"method": ("fold",)}


class SamplerSettings(DrawSettings):
    method: Annotated[Literal["proportion", "size", "fold", "bootstrap"], Form(labels=_METHODS)] = (
        Field(
            "proportion",
            title="Sample",
            description="A bootstrap draws as many rows as there are, some more than once.",
        )
    )
    proportion: Annotated[
        float, Form(slider=(0, 1), percent=True, only_if={"method": ("proportion",)})
    ] = Field(0.7, ge=0, le=1, title="Share", description="Rounded up to a whole row.")
    size: Annotated[int, Form(only_if={"method": ("size",)})] = Field(
        10, ge=0, le=10**9, title="Rows", description="How many rows the sample has."
    )
    folds: Annotated[int, Form(slider=(2, 20), only_if=_WHEN_FOLD)] = Field(
        10, ge=2, le=10_000, title="Folds", description="The rows are dealt into this many parts."
    )
    fold: Annotated[int, Form(only_if=_WHEN_FOLD)] = Field(
        1, ge=1, le=10_000, title="Fold left out", description="It becomes the remaining rows."
    )
    stratify: Annotated[bool, Form(only_if={"method": ("proportion", "size", "fold")})] = Field(
        True, title="Stratify", description="Keeps the classes in proportion in both parts."
    )


def _split(settings: SamplerSettings, data: Table) -> Split:
    splitter = Splitter(data, settings.stratify, settings.seed)
    if settings.method == "bootstrap":
        return splitter.bootstrap()
    if settings.method == "fold":
        if settings.fold > settings.folds:
            raise SatsumaError(f"There is no fold {settings.fold} among {settings.folds}.")
        return Split.holding_out(splitter.folds(settings.folds) == settings.fold - 1)
    by_share = settings.method == "proportion"
    return splitter.sample(share_of(len(data), settings.proportion) if by_share else settings.size)


def run(settings: SamplerSettings, data: Table) -> Result:
    sample, remaining = _split(settings, data)
    messages = []
    if settings.method == "size" and settings.size > len(data):
        messages.append(Message(f"The sample is all the data: {text.counted(len(data), 'row')}."))
    return Result(
        caption=f"{len(sample):,} in · {len(remaining):,} left",
        summary={"sample_rows": len(sample), "remaining_rows": len(remaining)},
        outputs={"sample": data.take(sample), "remaining": data.take(remaining)},
        messages=messages,
    )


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
)
