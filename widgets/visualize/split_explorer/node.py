from satsuma.core import SplitChoice, Table, text
from satsuma.core.graph.result import Choice, Chooser, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script
from satsuma.widgets.targets import unlabelled_rows


def run(settings: SplitChoice, data: Table) -> Result:
    splits, chooser = settings.try_on(data), Chooser()
    feature, names = splits.scan.feature, [scan.feature.name for scan in splits.scans]
    chooser.choose("feature", settings.feature, names, feature.name)
    if feature.is_categorical:
        chooser.choices["categories"] = Choice({value: value for value in feature.values}, "")
    return Result(
        caption=f"gain {text.number(splits.division.gain, 3)}",
        summary=splits.summary(),
        outputs=dict(zip(("first", "second"), splits.children, strict=True)),
        messages=chooser.messages + unlabelled_rows(data, "left out"),
        choices=chooser.choices,
        view=splits,
    )


def script(lines: Script, settings: SplitChoice, data: Code) -> None:
    splits = lines.let("splits", made(settings, "criterion").try_on(data))
    lines.show(splits.summary())
    if lines.uses("first", "second"):
        lines.unpack(splits.children, "first", "second")


WIDGET = Widget(
    id="split_explorer",
    name="Split Explorer",
    category="visualize",
    icon="content-cut",
    description="Try every split that a tree could make, and see the gain worked out.",
    keywords="threshold impurity entropy gini information gain",
    priority=65,
    inputs=(Input("data", Table),),
    outputs=(Output("first", Table), Output("second", Table)),
    settings=SplitChoice,
    run=run,
    script=script,
)
