"""Many trees, and their vote."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from satsuma.core.arrays import Floats, Ints
from satsuma.core.data.changes import prepared_like
from satsuma.core.data.encoding import encode
from satsuma.core.data.table import Table
from satsuma.core.jobs import current_job, in_threads
from satsuma.core.learn.base import Model
from satsuma.core.learn.forest.growing import FOREST_KERNEL
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.learn.tree.structure import Tree, in_batches


class ForestModel(Model):
    title = "Random Forest"

    def __init__(self, data: Table, trees: Sequence[Tree], criterion: str) -> None:
        """Each tree has all the features, and its rows are places in `data`, with repeats."""
        super().__init__(data)
        self.trees, self.criterion = trees, criterion
        self._out_of_bag: Floats | None = None

    def __repr__(self) -> str:
        return f"<ForestModel: {len(self.trees)} trees>"

    def _summarise(self) -> dict[str, Any]:
        score = float(self.out_of_bag()[-1])
        return {
            "trees": len(self.trees),
            "out_of_bag": None if np.isnan(score) else score,
            "importances": self.importances(),
        }

    def tree(self, place: int) -> TreeModel:
        """One of them, with the rows that it was grown on."""
        tree = self.trees[place]
        order = np.argsort(tree.rows, kind="stable")
        own = replace(tree, rows=np.argsort(order)).with_used_features()
        return TreeModel(self.data.take(tree.rows[order]), own, self.criterion)

    def estimate_prepared(self, table: Table) -> Floats:
        """The mean over the trees. A leaf with several classes splits its vote among them."""
        job, ballots, kernel = current_job(), self._ballots, FOREST_KERNEL.load()

        def vote(matrix: Floats) -> Floats:
            total = np.zeros((matrix.shape[1], len(self.classes) or 1))
            for tree, ballot in zip(self.trees, ballots, strict=True):
                job.check()
                kernel.add_votes(*ballot, tree.leaves_in(matrix), total)
            return (total if self.classes else total[:, 0]) / len(self.trees)

        return in_batches(table, self.data.features, vote)

    def answers(self, table: Table) -> Floats:
        """Trees by rows: the class code, or the number, that each tree gives."""
        matrix = encode(prepared_like(table, self.data), self.data.features)
        return np.array([tree.nodes["value"][tree.leaves_in(matrix)] for tree in self.trees])

    def out_of_bag(self) -> Floats:
        """The accuracy, or RMSE, after each tree, when a row's voters are those that never saw it.

        NaN while no row has any.
        """
        if self._out_of_bag is None:
            self._out_of_bag = self._score_out_of_bag()
        return self._out_of_bag

    def _score_out_of_bag(self) -> Floats:
        job, actual = current_job(), self.data[self.target.name]
        matrix = encode(self.data, self.data.features)
        identity = np.unique(self.data.ids, return_inverse=True)[1]
        total = np.zeros((len(actual), len(self.classes) or 1))
        voters, losses, scores = np.zeros(len(actual)), np.zeros(len(actual)), list[float]()
        for tree, (votes, vote_of_node) in zip(self.trees, self._ballots, strict=True):
            job.report(len(scores) / len(self.trees))
            is_seen = np.bincount(identity[tree.rows], minlength=len(actual)) > 0
            rows = np.flatnonzero(~is_seen[identity])
            sums = total[rows] + votes[vote_of_node[tree.leaves_in(matrix.take(rows, axis=1))]]
            total[rows], voters[rows] = sums, voters[rows] + 1
            if self.classes:
                losses[rows] = sums.argmax(axis=1) != actual[rows]
            else:
                losses[rows] = (sums[:, 0] / voters[rows] - actual[rows]) ** 2
            scores.append(losses.sum() / (np.count_nonzero(voters) or np.nan))
        return 1 - np.array(scores) if self.classes else np.sqrt(scores)

    def importances(self) -> dict[str, float]:
        """The mean over the trees of each feature's share of what the splits gain."""
        job = current_job()

        def of_one(tree: Tree) -> list[float]:
            job.check()
            return list(TreeModel(self.data, tree, self.criterion).importances().values())

        sums = np.sum(in_threads(of_one, self.trees), axis=0)
        shares = (sums / (sums.sum() or 1)).tolist()
        return {f.name: share for f, share in zip(self.data.features, shares, strict=True)}

    @cached_property
    def _ballots(self) -> list[tuple[Floats, Ints]]:
        """For each tree, the different votes that it can cast, and each leaf's among them."""
        whole_votes = np.eye(len(self.classes))

        def of_one(tree: Tree) -> tuple[Floats, Ints]:
            if not self.classes:
                return tree.nodes["value"][:, None].copy(), np.arange(len(tree), dtype=np.int32)
            vote_of_node = tree.nodes["value"].astype(np.int32)
            if not len(mixed := tree.mixed_leaves):
                return whole_votes, vote_of_node
            counts = TreeModel(self.data, tree, self.criterion).mixed_counts()
            vote_of_node[mixed] = len(self.classes) + np.arange(len(mixed))
            return np.vstack([whole_votes, counts / counts.sum(axis=1)[:, None]]), vote_of_node

        return [of_one(tree) for tree in self.trees]
