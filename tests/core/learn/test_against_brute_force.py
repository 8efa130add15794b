"""Every node of a tree must be what a plain search over all possible splits gives."""

import itertools
import math
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from making import FULL_TREE, table

from satsuma.core import TreeLearner

CLOSE = 1e-9


def entropy(counts):
    return -sum(n / sum(counts) * math.log2(n / sum(counts)) for n in counts)


def impurity(targets, criterion):
    if criterion == "variance":
        return float(np.var(targets))
    counts = list(Counter(targets).values())
    if criterion == "gini":
        return 1 - sum((n / len(targets)) ** 2 for n in counts)
    return 1 - max(counts) / len(targets) if criterion == "error" else entropy(counts)


def gain(parts, targets, criterion):
    rows = [row for part in parts for row in part]
    after = sum(len(part) * impurity([targets[r] for r in part], criterion) for part in parts)
    gained = impurity([targets[r] for r in rows], criterion) - after / len(rows)
    return gained / entropy([len(part) for part in parts]) if criterion == "gain_ratio" else gained


def splits(column, values, rows, binary):
    """Every division of the rows by one feature, with its threshold if it has one."""
    missing = [row for row in rows if math.isnan(values[row])]
    present = sorted({values[row] for row in rows if row not in missing})

    def rows_with(group):
        return [row for row in rows if values[row] in group]

    if column.is_categorical and not binary:
        groupings = [([[value] for value in present], None)] if len(present) > 1 else []
    elif column.is_categorical and not column.ordered:
        subsets = (s for n in range(1, len(present)) for s in itertools.combinations(present, n))
        groupings = [([one, set(present) - set(one)], None) for one in subsets]
    else:
        groupings = [
            ([present[:at], present[at:]], (present[at - 1] + present[at]) / 2)
            for at in range(1, len(present))
        ]
    for groups, threshold in groupings:
        for host in range(len(groups) if missing else 1):
            yield [rows_with(g) + missing * (at == host) for at, g in enumerate(groups)], threshold
    if missing and present and (binary or column.is_continuous or len(present) == 1):
        is_cut = column.is_continuous or (column.ordered and binary)
        yield [rows_with(present), missing], math.inf if is_cut else None


def check_every_node(data, learner):
    model = learner.fit(data)
    tree, targets, criterion = model.tree, data["y"].tolist(), model.criterion
    values = {column: column.as_floats(data[column.name]).tolist() for column in data.features}
    for node, record in enumerate(tree.nodes):
        rows = sorted(tree.rows_of(node).tolist())
        counts = Counter(targets[row] for row in rows)
        if model.classes:
            assert record["value"] == min(counts, key=lambda code: (-counts[code], code))
        else:
            assert record["value"] == pytest.approx(np.mean([targets[row] for row in rows]))
        candidates = [
            (gain(parts, targets, criterion), column, threshold)
            for column in data.features
            for parts, threshold in splits(column, values[column], rows, learner.binary)
            if min(map(len, parts)) >= (learner.min_leaf or 1)
        ]
        must_stop = (
            len(counts) == 1
            or len(rows) < (learner.min_split or 2)
            or record["depth"] == learner.max_depth
            or (
                model.classes
                and max(counts.values()) / len(rows) >= (learner.stop_at_majority or 1)
            )
            or not candidates
        )
        assert tree.is_leaf[node] == bool(must_stop)
        if must_stop:
            continue
        best = max(candidate[0] for candidate in candidates)
        _, column, threshold = next(one for one in candidates if one[0] >= best - CLOSE)
        parts = [tree.rows_of(child).tolist() for child in tree.children(node)]
        assert sorted(row for part in parts for row in part) == rows
        assert min(map(len, parts)) >= (learner.min_leaf or 1)
        assert gain(parts, targets, criterion) == pytest.approx(best, abs=CLOSE)
        assert tree.features[record["feature"]] == column
        assert threshold is None or record["threshold"] == threshold

    # Predicting sends each training row to the leaf that it was grown in.
    reached = tree.leaves_of(data)
    for leaf in np.flatnonzero(tree.is_leaf):
        assert sorted(tree.rows_of(leaf)) == np.flatnonzero(reached == leaf).tolist()


def random_table(seed):
    random = np.random.default_rng(seed)
    rows, columns = int(random.integers(2, 36)), {}
    for at in range(random.integers(1, 5)):
        kind = random.choice(["numeric", "nominal", "ordinal"])
        codes = random.integers(0, random.integers(1, 12 if kind == "numeric" else 7), rows)
        gaps = random.random(rows) < random.choice([0, 0, 0.15, 0.6])
        columns[f"x{at}"] = (
            np.where(gaps, np.nan, codes * 0.5 - 2)
            if kind == "numeric"
            else pd.Categorical.from_codes(
                np.where(gaps, -1, codes), list("gfedcba"), kind == "ordinal"
            )
        )
    y = random.integers(0, random.integers(2, 5), rows)
    return table(y=y * 1.5 if random.random() < 0.25 else y.astype(str), **columns)


LEARNERS = st.builds(
    TreeLearner,
    criterion=st.sampled_from(["entropy", "gini", "gain_ratio", "error"]),
    binary=st.booleans(),
    min_leaf=st.sampled_from([None, 2, 3, 5]),
    min_split=st.sampled_from([None, 5]),
    max_depth=st.sampled_from([None, None, 2]),
    stop_at_majority=st.sampled_from([None, 0.75, 0.95]),
)


@settings(max_examples=500)
@given(st.integers(0, 10**6), LEARNERS)
def test_on_random_small_tables(seed, learner):
    check_every_node(random_table(seed), learner)


@pytest.mark.parametrize("y", [list("ab"), [0.0, 1.0, 7.5]])
def test_beyond_a_full_search_two_classes_and_numbers_stay_exact(y):
    random = np.random.default_rng(1)
    data = table(x=[f"v{at % 13}" for at in range(60)], y=random.choice(y, 60))
    check_every_node(data, FULL_TREE.model_copy(update={"max_depth": 1}))
