"""A tree's splits and paths, in words."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from satsuma.core import text
from satsuma.core.arrays import Floats, Mask
from satsuma.core.data.column import Column
from satsuma.core.data.encoding import encode
from satsuma.core.data.table import Table
from satsuma.core.learn.tree.structure import Tree

_DIGITS = 12  # hides the float noise in a midpoint, and nothing that data would hold


@dataclass(frozen=True)
class Condition:
    """The values of one feature that pass: an interval or a set of codes, and maybe missing."""

    feature: Column
    or_missing: bool
    low: float | None = None
    high: float = math.inf
    codes: frozenset[int] | None = None

    def within(self, outer: "Condition") -> "Condition":
        lows = [low for low in (self.low, outer.low) if low is not None]
        codes = self.codes if self.codes is None else self.codes & (outer.codes or frozenset())
        or_missing = self.or_missing and outer.or_missing
        high = min(self.high, outer.high)
        return Condition(self.feature, or_missing, max(lows, default=None), high, codes)

    def holds(self, values: Floats) -> Mask:
        """For numbers or codes, with NaN for missing."""
        if self.codes is not None:
            passes = np.isin(values, list(self.codes))
        else:
            passes = (values <= self.high) & (self.low is None or values > self.low)
        return np.where(np.isnan(values), self.or_missing, passes)

    def test(self, most_values: int = 4, digits: int = _DIGITS) -> str:
        """What is asked of the feature, as in "≤ 2.45" and "is red or missing"."""
        if self.low == math.inf or self.codes == frozenset():
            return "is missing"
        if self.codes is not None:
            names = [self.feature.values[code] for code in sorted(self.codes)]
            test = "is " + text.listed(names, most_values, last="or")
        else:
            bounds = [] if self.low is None else [f"> {self.feature.show(self.low, digits)}"]
            if self.high < math.inf:
                bounds.append(f"≤ {self.feature.show(self.high, digits)}")
            test = " and ".join(bounds) or "is known"
        return f"{test} or missing" if self.or_missing else test

    def __str__(self) -> str:
        return f"{self.feature.name} {self.test(most_values=len(self.feature.values))}"


def condition_into(tree: Tree, node: int) -> Condition:
    """What sent training rows from its parent to this node, which is not the root."""
    branch, split = tree.nodes["branch"][node], tree.nodes[tree.nodes["parent"][node]]
    feature, threshold = tree.features[split["feature"]], float(split["threshold"])
    or_missing = bool(split["missing_branch"] == branch)
    if split["routes"]:
        return Condition(feature, or_missing, codes=frozenset(tree.categories_into(node).tolist()))
    if feature.is_categorical:
        codes = (code for code in range(len(feature.values)) if (code > threshold) == branch)
        return Condition(feature, or_missing, codes=frozenset(codes))
    if branch:
        return Condition(feature, or_missing, low=threshold)
    return Condition(feature, or_missing, high=threshold)


def _narrowed(rule: dict[str, Condition], condition: Condition) -> dict[str, Condition]:
    name = condition.feature.name
    return {**rule, name: condition.within(rule[name]) if name in rule else condition}


def rule_of(tree: Tree, node: int) -> list[Condition]:
    """All the conditions on the way to a node, merged to one for each feature."""
    rule: dict[str, Condition] = {}
    for step in tree.lineage(node):
        rule = _narrowed(rule, condition_into(tree, step))
    return list(rule.values())


def describe_rules(tree: Tree, target: Column) -> str:
    lines = []
    rules_on_path: list[dict[str, Condition]] = [{}]
    for node, record in enumerate(tree.nodes):
        if node:
            del rules_on_path[record["depth"] :]
            rules_on_path.append(_narrowed(rules_on_path[-1], condition_into(tree, node)))
        if record["branches"] == 0:
            conditions = " AND ".join(map(str, rules_on_path[-1].values()))
            rows = text.counted(int(record["size"]), "row")
            if target.is_categorical:
                rows = f"{int(record['size'] - record['loss']):,} of {rows}"
            outcome = f"{target.name} = {target.show(record['value'], 4)} ({rows})"
            lines.append(f"IF {conditions} THEN {outcome}" if node else f"ALWAYS {outcome}")
    return "\n".join(lines)


class Turn(NamedTuple):
    """One question on a row's way down."""

    node: int
    """Where the answer leads."""
    feature: str
    value: str
    test: str


def turns_of(tree: Tree, row: Table) -> list[Turn]:
    """For a table of one row."""
    turns, values = [], encode(row, tree.features)[:, 0]
    for node in tree.lineage(int(tree.leaves_of(row)[0])):
        condition = condition_into(tree, node)
        name = condition.feature.name
        passes = condition.holds(values[[tree.features.index(condition.feature)]])[0]
        test = condition.test(3, 6) if passes else "goes the commonest way"
        turns.append(Turn(node, name, row.column(name).show(row.cell(name, 0), 6), test))
    return turns
