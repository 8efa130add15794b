"""The settings of Orange's learners, as ours. Many are saved as places in a menu or a slider."""

from satsuma.app.orange.saved import Saved, Values


def _steps(*spans: tuple[int, int, int, int]) -> list[float]:
    """The stops of a slider. Each span is its first, its last, its step and their divisor."""
    return [
        value / divisor
        for first, last, step, divisor in spans
        for value in range(first, last + step, step)
    ]


_C = _steps(
    (1000, 250, -50, 1), (200, 110, -10, 1), (100, 25, -5, 1), (20, 1, -1, 1),
    (9, 3, -1, 10), (20, 3, -1, 100), (20, 1, -1, 1000),
)  # fmt: skip
_ALPHA = _steps(
    (1, 9, 1, 10_000), (1, 19, 1, 1000), (2, 19, 1, 100), (2, 8, 1, 10),
    (1, 19, 1, 1), (20, 95, 5, 1), (100, 1000, 100, 1),
)  # fmt: skip


def tree(saved: Saved) -> Values:
    majority = saved.limit("limit_majority", "sufficient_majority", 95)
    return {
        "binary": saved.get("binary_trees", True),
        "min_leaf": saved.limit("limit_min_leaf", "min_leaf", 2),
        "min_split": saved.limit("limit_min_internal", "min_internal", 5),
        "max_depth": saved.limit("limit_depth", "max_depth", 100),
        "stop_at_majority": majority and majority / 100,
    }


def forest(saved: Saved) -> Values:
    smallest = saved.limit("use_min_samples_split", "min_samples_split", 5)
    saved.lose(f"not splitting nodes of under {smallest} rows", smallest and smallest > 2)
    return {
        "trees": saved.get("n_estimators", 10),
        "features": saved.limit("use_max_features", "max_features", 5, is_on=False),
        "max_depth": saved.limit("use_max_depth", "max_depth", 3, is_on=False),
        "balance": saved.get("class_weight", False),
    }


def knn(saved: Saved) -> Values:
    metric = saved.get("metric_index", 0)
    saved.lose("the distance, which is Euclidean here", metric > 1)
    return {
        "k": saved.get("n_neighbors", 5),
        "distance": "manhattan" if metric == 1 else "euclidean",
        "votes": ("majority", "distance")[saved.get("weight_index", 0)],
        "scale": False,
    }


def logistic(saved: Saved) -> Values:
    penalty = saved.get("penalty_type", 1)
    saved.lose("fitting with no penalty; it has a very weak one", penalty == 2)
    return {
        "c": _C[0 if penalty == 2 else saved.get("C_index", 61)],
        "penalty": "lasso" if penalty == 0 else "ridge",
        "balance": saved.get("class_weight", False),
        "scale": False,
    }


def linear(saved: Saved) -> Values:
    penalty = saved.get("reg_type", 0)
    saved.lose("the elastic net, which is a lasso here", penalty == 3)
    saved.lose("fitting with no intercept", not saved.get("fit_intercept", True))
    return {
        "penalty": ("none", "ridge", "lasso", "lasso")[penalty],
        "strength": _ALPHA[saved.get("alpha_index", 0)],
        "scale": False,
    }


def svm(saved: Saved) -> Values:
    kernel = saved.get("kernel_type", 2)
    saved.lose("the sigmoid kernel, which is RBF here", kernel == 3)
    saved.lose("the nu form of the SVM", saved.get("svm_type"))
    return {
        "kernel": ("linear", "polynomial", "rbf", "rbf")[kernel],
        "c": saved.get("C", 1),
        "degree": saved.get("degree", 3),
        "gamma": saved.get("gamma") or None,
    }


def network(saved: Saved) -> Values:
    layers = [int(n) for n in saved.get("hidden_layers_input", "100").split(",") if n.strip()]
    saved.lose("layers of different sizes", len(set(layers)) > 1)
    saved.lose("the activation, the solver and the penalty")
    return {
        "neurons": max(layers),
        "layers": len(layers),
        "epochs": saved.get("max_iterations", 200),
    }
