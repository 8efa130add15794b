"""A lesson's steps. Each holds the settings that differ from the step before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from satsuma.core.graph import edits
from satsuma.core.graph.widget import Widgets
from satsuma.core.graph.workflow import Step, Workflow

NodeSettings = dict[str, dict[str, Any]]

# Where data come from is not a step's to change: that would read files behind the user's back.
_SOURCE = ("path", "embedded")


def settings_at(steps: Sequence[Step], place: int) -> NodeSettings:
    """The same whichever step came before."""
    merged: NodeSettings = {}
    for step in steps[: place + 1]:
        for node, settings in step.settings.items():
            merged.setdefault(node, {}).update(settings)
    return merged


def _changeable(workflow: Workflow, settings: NodeSettings, widgets: Widgets) -> NodeSettings:
    def is_source(node: str, name: str) -> bool:
        widget = widgets.get(workflow.nodes[node].widget)
        return bool(widget and widget.reads and name in (widget.reads, *_SOURCE))

    return {
        node: {name: value for name, value in values.items() if not is_source(node, name)}
        for node, values in settings.items()
        if node in workflow.nodes
    }


def at_step(workflow: Workflow, place: int, widgets: Widgets) -> Workflow:
    for node, values in _changeable(workflow, settings_at(workflow.steps, place), widgets).items():
        workflow = edits.set_settings(workflow, node, values)
    return workflow


def varied(steps: Sequence[Step], node: str) -> set[str]:
    """The node's settings that the lesson moves."""
    return {name for step in steps[1:] for name in step.settings.get(node, ())}


def _in_full(workflow: Workflow) -> list[Step]:
    steps = workflow.steps
    return [s.model_copy(update={"settings": settings_at(steps, at)}) for at, s in enumerate(steps)]


def _with_steps(workflow: Workflow, whole: Sequence[Step]) -> Workflow:
    steps: list[Step] = []
    for step in whole:
        before, changes = settings_at(steps, len(steps)), {}
        for node, values in step.settings.items():
            old = before.get(node, {})
            if new := {k: v for k, v in values.items() if k not in old or old[k] != v}:
                changes[node] = new
        steps.append(step.model_copy(update={"settings": changes}))
    return replace(workflow, steps=tuple(steps))


def record(
    workflow: Workflow, step: Step, place: int, widgets: Widgets, instead: bool = False
) -> Workflow:
    """Put the step there, with every node's settings as they are now. Others keep theirs."""
    now = _changeable(workflow, {key: n.settings for key, n in workflow.nodes.items()}, widgets)
    whole = _in_full(workflow)
    whole[place : place + instead] = [step.model_copy(update={"settings": now})]
    return _with_steps(workflow, whole)


def remove(workflow: Workflow, place: int) -> Workflow:
    whole = _in_full(workflow)
    return _with_steps(workflow, whole[:place] + whole[place + 1 :])
