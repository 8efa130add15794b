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
from satsuma.core.learn.tree.learner import TreeLearner
from satsuma.core.learn.tree.model import TreeModel
from satsuma.core.prepare.preprocessor import Preprocessor
from satsuma.core.prepare.steps import Discretize, Impute, KeepBest, OneHot, Scale

__all__ = [
    "Column",
    "DataWarning",
    "Discretize",
    "Impute",
    "KeepBest",
    "Kind",
    "Learner",
    "Model",
    "OneHot",
    "Preprocessor",
    "Results",
    "Role",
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
