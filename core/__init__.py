"""Satsuma's computing, usable from any script. Nothing here imports Qt."""

if __name__ != "satsuma.core":
    # Numba's cache records module names, so a second name would spoil it for every later run.
    raise ImportError("Import this package as satsuma.core.")

from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.conditions import Condition, RowFilter
from satsuma.core.data.datasets import load_dataset
from satsuma.core.data.editing import ColumnEdit, ColumnEdits
from satsuma.core.data.formula.column import Formula
from satsuma.core.data.generating import DataGenerator
from satsuma.core.data.instance import NewRow
from satsuma.core.data.joining import Concatenation
from satsuma.core.data.noise import Noise
from satsuma.core.data.painting import Painting
from satsuma.core.data.parts import Bar, Piece, rows_in_parts
from satsuma.core.data.plane import Axis, Region, rows_in_regions
from satsuma.core.data.readers.embedding import Embedded
from satsuma.core.data.readers.options import ColumnChoice
from satsuma.core.data.readers.reading import DataWarning, read_table
from satsuma.core.data.roles import ColumnRoles
from satsuma.core.data.sampling import Sampler
from satsuma.core.data.selection import annotate, numbered_rows
from satsuma.core.data.shuffle import Shuffle
from satsuma.core.data.sorting import sorted_rows
from satsuma.core.data.summaries import boxes, column_statistics, groups_of, histogram
from satsuma.core.data.table import Table
from satsuma.core.data.writers.saving import write_table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.applying import apply_models
from satsuma.core.evaluate.chance import compare, permutation_test, scores_of_random_splits, spread
from satsuma.core.evaluate.curves import TunedLearner, learning_curve, validation_curve
from satsuma.core.evaluate.decomposing import bias_and_variance
from satsuma.core.evaluate.pairs import rank_pairs
from satsuma.core.evaluate.ranking import Ranker
from satsuma.core.evaluate.results import Results
from satsuma.core.evaluate.testing import Scheme, cross_validate
from satsuma.core.explain.boundary import decision_boundary
from satsuma.core.explain.importance import explain_by_shuffling, explain_model
from satsuma.core.explain.reasons import explain_row
from satsuma.core.explain.splits import SplitChoice
from satsuma.core.explore.clusters import hierarchical_clusters, k_means, with_clusters
from satsuma.core.explore.components import pca
from satsuma.core.explore.correlation import correlations
from satsuma.core.learn.base import Learner, Model
from satsuma.core.learn.constant import ConstantLearner
from satsuma.core.learn.forest.learner import ForestLearner
from satsuma.core.learn.forest.model import ForestModel
from satsuma.core.learn.library.bayes import NaiveBayesLearner
from satsuma.core.learn.library.boosting import BoostingLearner
from satsuma.core.learn.library.linear import (
    DiscriminantLearner,
    LinearRegressionLearner,
    LogisticLearner,
)
from satsuma.core.learn.library.neighbours import KNNLearner
from satsuma.core.learn.library.network import NetworkLearner
from satsuma.core.learn.library.svm import SVMLearner
from satsuma.core.learn.saved.file import load_model, save_model
from satsuma.core.learn.tree.learner import TreeLearner
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.prepare.preprocessor import Preprocessor
from satsuma.core.prepare.steps import Discretize, Impute, KeepBest, OneHot, Scale
from satsuma.core.showing import show

__all__ = [
    "Axis",
    "Bar",
    "BoostingLearner",
    "Column",
    "ColumnChoice",
    "ColumnEdit",
    "ColumnEdits",
    "ColumnRoles",
    "Concatenation",
    "Condition",
    "ConstantLearner",
    "DataGenerator",
    "DataWarning",
    "Discretize",
    "DiscriminantLearner",
    "Embedded",
    "ForestLearner",
    "ForestModel",
    "Formula",
    "Impute",
    "KNNLearner",
    "KeepBest",
    "Kind",
    "Learner",
    "LinearRegressionLearner",
    "LogisticLearner",
    "Model",
    "NaiveBayesLearner",
    "NetworkLearner",
    "NewRow",
    "Noise",
    "OneHot",
    "Painting",
    "Piece",
    "Preprocessor",
    "Ranker",
    "Region",
    "Results",
    "Role",
    "RowFilter",
    "SVMLearner",
    "Sampler",
    "SatsumaError",
    "Scale",
    "Scheme",
    "Shuffle",
    "SplitChoice",
    "Table",
    "TreeLearner",
    "TreeModel",
    "TunedLearner",
    "annotate",
    "apply_models",
    "bias_and_variance",
    "boxes",
    "column_statistics",
    "compare",
    "correlations",
    "cross_validate",
    "decision_boundary",
    "explain_by_shuffling",
    "explain_model",
    "explain_row",
    "groups_of",
    "hierarchical_clusters",
    "histogram",
    "k_means",
    "learning_curve",
    "load_dataset",
    "load_model",
    "numbered_rows",
    "pca",
    "permutation_test",
    "rank_pairs",
    "read_table",
    "rows_in_parts",
    "rows_in_regions",
    "save_model",
    "scores_of_random_splits",
    "show",
    "sorted_rows",
    "spread",
    "validation_curve",
    "with_clusters",
    "write_table",
]
