"""Satsuma's computing, usable from any script. Nothing here imports Qt."""

if __name__ != "satsuma.core":
    # Numba's cache records module names, so a second name would spoil it for every later run.
    raise ImportError("Import this package as satsuma.core.")

from satsuma.core.data.column import Column, Kind, Role
from satsuma.core.data.datasets import load_dataset
from satsuma.core.data.readers.reading import DataWarning, read_table
from satsuma.core.data.table import Table
from satsuma.core.data.writers.saving import write_table
from satsuma.core.errors import SatsumaError
from satsuma.core.evaluate.results import Results
from satsuma.core.evaluate.testing import cross_validate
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
from satsuma.core.learn.tree.learner import TreeLearner
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.prepare.preprocessor import Preprocessor
from satsuma.core.prepare.steps import Discretize, Impute, KeepBest, OneHot, Scale

__all__ = [
    "BoostingLearner",
    "Column",
    "ConstantLearner",
    "DataWarning",
    "Discretize",
    "DiscriminantLearner",
    "ForestLearner",
    "ForestModel",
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
    "OneHot",
    "Preprocessor",
    "Results",
    "Role",
    "SVMLearner",
    "SatsumaError",
    "Scale",
    "Table",
    "TreeLearner",
    "TreeModel",
    "cross_validate",
    "load_dataset",
    "read_table",
    "write_table",
]
