from typing import NamedTuple

from satsuma.core import Model, SatsumaError, text
from satsuma.core.data.readers.source import Source
from satsuma.core.graph.places import Access
from satsuma.core.graph.request import InputNeededError
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Output, Widget
from satsuma.core.learn.saved.file import read_model
from satsuma.widgets.code import core
from satsuma.widgets.script import Script
from satsuma.widgets.sources import SourceSettings


class Loaded(NamedTuple):
    access: Access
    source: Source | None = None
    model: Model | None = None


def run(settings: SourceSettings, access: Access) -> Result:
    if not settings.name:
        raise InputNeededError("Choose a file that Save Model wrote, or drop one on the canvas.")
    if not access.is_allowed:
        return settings.asks_to_fetch(Loaded(access))
    try:
        source = settings.source(access)
        model = read_model(source)
    except SatsumaError as error:
        why = f"Cannot load {text.quoted(settings.name)}. {error}"
        return settings.unreadable(why, Loaded(access), access)
    return Result(
        caption=f"{model.title} → {model.target.name}",
        summary={"learner": model.title, "target": model.target.name, **model.summary()},
        outputs={"model": model},
        view=Loaded(access, source, model),
    )


def script(lines: Script, settings: SourceSettings) -> None:
    model = lines.outputs["model"] = lines.let("model", core.load_model(settings.in_script(lines)))
    lines.show(model.summary())


WIDGET = Widget(
    id="load_model",
    name="Load Model",
    category="model",
    icon="folder-cog-outline",
    description="Read a saved model, to predict with it.",
    keywords="open import trained",
    priority=95,
    reads="path",
    outputs=(Output("model", Model),),
    settings=SourceSettings,
    run=run,
    script=script,
)
