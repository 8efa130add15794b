from satsuma.core import Noise, Table, text
from satsuma.core.graph.result import Chooser, Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script


def run(settings: Noise, data: Table) -> Result:
    noisy, chooser, flipped, done = settings.apply(data), Chooser(), 0, []
    numeric = [feature.name for feature in data.features if feature.is_continuous]
    shifted = settings.feature_to_shift(data)
    chooser.choose("shifted", settings.shifted, numeric, shifted, None if numeric else "None")
    if settings.flip and data.target:
        name = data.target.name
        flipped = int(((noisy[name] != data[name]) & data.known(name)).sum())
        done.append(f"{flipped:,} flipped")
    elif settings.flip:
        chooser.messages.append(Message("The data have no target, so no labels to flip."))
    if settings.shift and shifted:
        done.append(f"shift {text.number(settings.shift)}")
    elif settings.shift:
        chooser.messages.append(Message("The data have no numeric feature to shift."))
    done += [f"{text.percent(settings.blank)} blank"] * bool(settings.blank)
    done += [f"{settings.irrelevant:,} added"] * bool(settings.irrelevant)
    return Result(
        caption=" · ".join(done) or "No noise",
        summary={"rows": len(data), "features": len(noisy.features), "flipped_rows": flipped},
        outputs={"data": noisy},
        messages=chooser.messages,
        choices=chooser.choices,
    )


def script(lines: Script, settings: Noise, data: Code) -> None:
    lines.send_data("noisy", made(settings, "flip", "seed").apply(data))


WIDGET = Widget(
    id="add_noise",
    name="Add Noise",
    category="transform",
    icon="blur",
    description="Spoil the data on purpose: wrong labels, useless features, gaps or a shift.",
    keywords="flip irrelevant missing drift corrupt",
    priority=55,
    inputs=(Input("data", Table),),
    outputs=(Output("data", Table),),
    settings=Noise,
    run=run,
    script=script,
)
