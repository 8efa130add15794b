from satsuma.core import Preprocessor, Table, text
from satsuma.core.graph.result import Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script


def run(settings: Preprocessor, data: Table | None) -> Result:
    caption = text.counted(len(settings.steps), "step")
    if data is None:
        return Result(caption, {"steps": len(settings.steps)}, {"preprocessor": settings})
    table = settings.fit(data)
    return Result(
        caption=f"{caption} · {text.counted(len(table.features), 'feature')}",
        summary={"steps": len(settings.steps), "rows": len(table), "features": len(table.features)},
        outputs={"data": table, "preprocessor": settings},
        view=table,
    )


def script(lines: Script, settings: Preprocessor, data: Code | None) -> None:
    steps = lines.outputs["preprocessor"] = lines.let("steps", made(settings))
    if data is not None:
        lines.send_data("prepared", steps.fit(data))


WIDGET = Widget(
    id="preprocess",
    name="Preprocess",
    category="transform",
    icon="cog-transfer-outline",
    description="Impute, scale, encode, discretize or pick features, here or inside a learner.",
    keywords="normalize standardize one-hot missing bins pipeline",
    priority=40,
    inputs=(Input("data", Table, required=False),),
    outputs=(
        Output("data", Table, when_empty="“{node}” has no data. Connect some to it."),
        Output("preprocessor", Preprocessor),
    ),
    settings=Preprocessor,
    run=run,
    script=script,
)
