from satsuma.core import Model, save_model, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Widget
from satsuma.core.learn.saved.content import rows_inside
from satsuma.core.learn.saved.file import SUFFIX
from satsuma.core.settings import Settings
from satsuma.widgets.code import Code, core
from satsuma.widgets.saving import ToSave
from satsuma.widgets.script import Script


def run(settings: Settings, model: Model) -> Result:
    """It writes nothing. The panel's button does, and `satsuma run --out`."""
    messages = []
    if rows := rows_inside(model):
        held = f"the features and targets of {text.counted(rows, 'training row')}"
        messages.append(Message(f"This model is made of {held}, so its file has them."))
    return Result(
        caption=f"{model.title} to save",
        summary={"learner": model.title, "target": model.target.name, "rows_inside": rows},
        messages=messages,
        view=ToSave(model, SUFFIX, save_model),
    )


def script(lines: Script, settings: Settings, model: Code) -> None:
    lines.suggest(core.save_model(model, f"{model}{SUFFIX}"))


WIDGET = Widget(
    id="save_model",
    name="Save Model",
    category="model",
    icon="content-save-cog-outline",
    description="Write a trained model to a file, when you press its button.",
    keywords="export write deploy",
    priority=90,
    inputs=(Input("model", Model),),
    settings=Settings,
    run=run,
    script=script,
)
