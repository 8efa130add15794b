"""Which of our widgets and ports stand for Orange's."""

from collections.abc import Callable
from typing import NamedTuple

from satsuma.app.orange import learners, sources, steps
from satsuma.app.orange.saved import Saved, Values


def _nothing(saved: Saved) -> Values:
    return {}


def _lost(saved: Saved) -> Values:
    saved.lose("its settings")
    return {}


class Counterpart(NamedTuple):
    widget: str
    settings: Callable[[Saved], Values] = _nothing
    differs: str = ""
    """How its result differs, even with the same settings."""


_DRAWS = "The random draw differs from Orange’s."
_SCORES = Counterpart(
    "test_and_score",
    steps.test_and_score,
    "The folds differ, and averages over classes weigh each class the same.",
)
_TREE = Counterpart(
    "tree", learners.tree, "Cuts lie midway between values, and rows with a gap go down a branch."
)
_TABLE = Counterpart("data_table", steps.data_table)

COUNTERPARTS = {
    "File": Counterpart("file", sources.file),
    "DataSets": Counterpart("file", sources.online_set),
    "PaintData": Counterpart("paint_data", sources.paint_data),
    "Table": _TABLE,
    "DataTable": _TABLE,
    "DataInfo": Counterpart("column_statistics"),
    "FeatureStatistics": Counterpart("column_statistics"),
    "Save": Counterpart("save_data"),
    "SelectAttributes": Counterpart("select_columns", steps.select_columns),
    "SelectRows": Counterpart("select_rows", steps.select_rows),
    "EditDomain": Counterpart("edit_columns", steps.edit_columns),
    "Concatenate": Counterpart("concatenate", _lost),
    "Preprocess": Counterpart("preprocess", steps.preprocess),
    "Impute": Counterpart("preprocess", steps.impute),
    "Continuize": Counterpart("preprocess", steps.continuize),
    "DataSampler": Counterpart("data_sampler", steps.sampler, _DRAWS),
    "Randomize": Counterpart("randomize", steps.randomize, _DRAWS),
    "Rank": Counterpart("rank", steps.rank),
    "Correlations": Counterpart("correlations", steps.correlations),
    "PCA": Counterpart("pca", steps.pca),
    "KMeans": Counterpart("k_means", steps.k_means, _DRAWS),
    "HierarchicalClustering": Counterpart(
        "hierarchical_clustering",
        steps.hierarchy,
        "It takes the place of Distances, and measures Euclidean ones between scaled rows.",
    ),
    "ScatterPlot": Counterpart("scatter_plot", steps.scatter_plot),
    "BoxPlot": Counterpart("box_plot", steps.box_plot),
    "Distributions": Counterpart("distributions", steps.distributions),
    "TreeGraph": Counterpart("tree_viewer"),
    "ClassificationTreeGraph": Counterpart("tree_viewer"),
    "PythagorasTree": Counterpart("pythagorean_tree"),
    "PythagoreanForest": Counterpart("pythagorean_forest", steps.pythagorean_forest),
    "TreeLearner": _TREE,
    "ClassificationTree": _TREE,
    "RandomForest": Counterpart("random_forest", learners.forest, _DRAWS),
    "KNNLearner": Counterpart("knn", learners.knn),
    "LogisticRegression": Counterpart("logistic_regression", learners.logistic),
    "LinearRegression": Counterpart("linear_regression", learners.linear),
    "SVM": Counterpart("svm", learners.svm, "It fits to the end, and its probabilities differ."),
    "NaiveBayes": Counterpart("naive_bayes", differs="Numbers follow bell curves, not four bins."),
    "NNLearner": Counterpart("neural_network", learners.network, _DRAWS),
    "GradientBoosting": Counterpart("gradient_boosting", _lost),
    "Constant": Counterpart("constant"),
    "TestAndScore": _SCORES,
    "TestLearners": _SCORES,
    "Predictions": Counterpart("predictions"),
    "ConfusionMatrix": Counterpart("confusion_matrix", steps.confusion_matrix),
    "ROCAnalysis": Counterpart("roc", _lost),
}
"""By the name of Orange's class, without its OW."""

PORTS = {
    "data": ("annotated", "data"),
    "annotated_data": ("annotated", "data"),
    "selected_data": ("selected", "data"),
    "transformed_data": ("data",),
    "distances": ("data",),
    "components": ("components",),
    "correlations": ("correlations",),
    "train_data": ("data",),
    "test_data": ("test_data",),
    "primary_data": ("data",),
    "additional_data": ("data",),
    "preprocessed_data": ("data",),
    "data_subset": ("subset",),
    "data_sample": ("sample",),
    "remaining_data": ("remaining",),
    "matching_data": ("matching",),
    "unmatched_data": ("other",),
    "reduced_data": ("reduced",),
    "scores": ("scores",),
    "statistics": ("statistics",),
    "preprocessor": ("preprocessor",),
    "learner": ("learner", "learners"),
    "model": ("model",),
    "classifier": ("model",),
    "predictors": ("models",),
    "tree": ("tree", "model"),
    "random_forest": ("forest", "model"),
    "predictions": ("predictions",),
    "selected_predictions": ("predictions",),
    "evaluation_results": ("results",),
    "evaluations_results": ("results",),
}
"""From a channel's ID or English name, to the ports that it may be."""

LACKING = {
    "scorer",
    "centroids",
    "pca",
    "features",
    "coefficients",
    "support_vectors",
    "histogram_data",
}
"""Channels that we know and lack. Any other unknown one is taken for a translation."""
