from satsuma.core import Ranker, Table, text
from satsuma.core.graph.result import Message, Result
from satsuma.core.graph.widget import Input, Output, Widget
from satsuma.widgets.code import Code, made
from satsuma.widgets.script import Script


def run(settings: Ranker, data: Table) -> Result:
    ranking, messages = settings.rank(data), []
    scores = ranking.by_feature
    if gone := [text.quoted(name) for name in settings.picked or () if name not in scores]:
        messages.append(Message(f"Picked, but not among the features: {text.listed(gone)}."))
    summary: dict[str, object] = {"scores": ranking.scores, "kept": ranking.kept}
    if settings.method == "best_cut":
        cuts = {feature: one[ranking.sort_by].cut for feature, one in scores.items()}
        summary["cuts"] = {feature: cut.test() for feature, cut in cuts.items() if cut}
    return Result(
        caption=f"best: {next(iter(scores))}",
        summary=summary,
        outputs={"reduced": ranking.reduced(), "scores": ranking.to_table()},
        messages=messages,
        view=ranking,
    )


def script(lines: Script, settings: Ranker, data: Code) -> None:
    ranking = lines.let("ranking", made(settings, "keep").rank(data))
    lines.show(scores=ranking.scores, kept=ranking.kept)
    lines.send("reduced", ranking.reduced())
    lines.send("scores", ranking.to_table())


WIDGET = Widget(
    id="rank",
    name="Rank",
    category="transform",
    icon="sort-descending",
    description="Score each feature by what it says about the target, and keep the best.",
    keywords="information gain gini ratio feature selection importance",
    priority=60,
    inputs=(Input("data", Table),),
    outputs=(Output("reduced", Table), Output("scores", Table)),
    settings=Ranker,
    run=run,
    script=script,
)
