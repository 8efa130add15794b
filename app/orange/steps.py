"""The settings of Orange's widgets that reshape, show and score data, as ours."""

from satsuma.app.orange.saved import Saved, Values

_ROLES = {"attribute": "feature", "meta": "meta", "available": "ignored"}
_ORDERED = ("is", "is_not", "below", "at_most", "above", "at_least", "between", None, "known")
_TESTS: dict[int, dict[int, str | None]] = {
    1: dict(enumerate(("one_of", "none_of", "one_of", "known"))),
    2: dict(enumerate(_ORDERED)),
    3: {0: "is", 1: "is_not", 8: "contains", 10: "starts_with", 12: "ends_with", 14: "known"},
}
"""By Orange's code for a categorical, numeric or text column, and the place in its menu."""
_CATEGORICAL = 1
_METHODS = (
    "cross_validation", "cross_validation", "random_sampling",
    "leave_one_out", "train_data", "test_data",
)  # fmt: skip
_FOLDS, _REPEATS = (2, 3, 5, 10, 20), (2, 3, 5, 10, 20, 50, 100)
_TRAIN_PERCENT = (5, 10, 20, 25, 30, 33, 40, 50, 60, 66, 70, 75, 80, 90, 95)


def select_columns(saved: Saved) -> Values:
    hints = saved.chosen("domain_role_hints") or []
    places = {saved.name(name): role for (name, _), (role, _) in hints}
    targets = [name for name, role in places.items() if role == "class"]
    saved.lose("targets after the first, which are metas here", targets[1:])
    roles = {
        name: _ROLES.get(role, "meta") for name, role in places.items() if name not in targets[:1]
    }
    return {"target": targets[0] if targets else None, "roles": roles}


def select_rows(saved: Saved) -> Values:
    conditions = []
    for column, *how, values in saved.context.get("values", {}).get("conditions", []):
        kind = how[0] if len(how) == 2 else None
        if not (test := _TESTS.get(kind or 0, {}).get(how[-1])):
            saved.lose(f"the condition on “{column}”, so more rows match")
            continue
        condition: Values = {"column": saved.name(column), "test": test}
        if kind == _CATEGORICAL:
            condition["values"] = [saved.name(value) for value in values if value]
        else:
            condition |= dict(zip(("value", "upper"), map(str, values), strict=False))
        conditions.append(condition)
    return {"conditions": conditions}


def edit_columns(saved: Saved) -> Values:
    columns: dict[str, Values] = {}
    for (_, (name, *_)), changes in saved.chosen("_domain_change_store") or []:
        edit = columns.setdefault(saved.name(name), {})
        for change, arguments in changes:
            if change == "Rename":
                edit["name"] = arguments[0]
            elif change == "CategoriesMapping":
                edit["categories"] = {
                    saved.name(old): new for old, new in arguments[0] if old and new
                }
                saved.lose(f"removing values of “{name}”", not all(new for _, new in arguments[0]))
            else:
                saved.lose(f"a change to “{name}” ({change})")
    saved.lose("the edits", saved.get("_domain_change_hints"))
    return {"columns": columns}


def preprocess(saved: Saved) -> Values:
    steps: list[Values] = []
    for name, options in saved.get("storedsettings", {}).get("preprocessors", []):
        match name.rpartition(".")[2], options.get("method"):
            case "scale", None | 2:
                steps.append({"step": "scale", "method": "standard"})
            case "scale", 3:
                steps.append({"step": "scale", "method": "range"})
            case "impute", None | 2:
                steps.append({"step": "impute"})
            case "discretize", 1 | 2 as method:
                how = "width" if method == 1 else "frequency"
                steps.append({"step": "discretize", "method": how, "bins": options.get("n", 4)})
            case "continuize", _:
                steps.append({"step": "one_hot"})
            case "fss", _ if not options.get("strategy"):
                steps.append({"step": "keep_best", "keep": options.get("k", 10)})
            case step, _:
                saved.lose(f"a step ({step})")
    return {"steps": steps}


def impute(saved: Saved) -> Values:
    method = saved.get("_default_method_index", 1)
    saved.lose("the method; it uses the mean", method > 2)
    saved.lose("methods for single columns", saved.chosen("_variable_imputation_state"))
    return {"steps": [{"step": "impute"}] * (method > 1)}


def continuize(saved: Saved) -> Values:
    saved.lose("the choice of encodings; each feature’s categories get a column each")
    return {"steps": [{"step": "one_hot"}]}


def sampler(saved: Saved) -> Values:
    method = ("proportion", "size", "fold", "bootstrap")[saved.get("sampling_type", 0)]
    saved.lose("drawing with replacement", method == "size" and saved.get("replacement"))
    return {
        "method": method,
        "proportion": saved.get("sampleSizePercentage", 70) / 100,
        "size": saved.get("sampleSizeNumber", 1),
        "folds": saved.get("number_of_folds", 10),
        "fold": saved.get("selectedFold", 1),
        "stratify": saved.get("stratify", False),
        "replicable": saved.get("use_seed", True),
    }


def randomize(saved: Saved) -> Values:
    saved.lose("shuffling the metas", saved.get("shuffle_metas"))
    return {
        "target": saved.get("shuffle_class", True),
        "features": saved.get("shuffle_attrs", False),
        "fraction": saved.get("scope_prop", 80) / 100,
        "replicable": bool(saved.get("random_seed")),
    }


def rank(saved: Saved) -> Values:
    method, best = saved.chosen("selectionMethod", 3), saved.chosen("nSelected", 5)
    picked = [saved.name(name) for name, _ in saved.chosen("selected_attrs") or []]
    saved.lose("the score that sorts the features, which is information gain here")
    saved.lose("the features picked by hand", method == 2 and saved.chosen("selected_rows"))
    if method in (0, 2):
        return {"picked": picked}
    return {"keep": best if method == 3 else None}


def data_table(saved: Saved) -> Values:
    rows = saved.get("selected_rows") or (saved.get("stored_selection") or {}).get("rows")
    saved.lose("the selection", rows)
    return {}


def scatter_plot(saved: Saved) -> Values:
    saved.lose("the selection", saved.get("selection") or saved.get("selection_group"))
    saved.lose("the points’ labels", saved.column("attr_label"))
    return {
        "x": saved.column("attr_x") or None,
        "y": saved.column("attr_y") or None,
        "color": saved.column("attr_color"),
        "shape": saved.column("attr_shape") or None,
        "size": saved.column("attr_size") or None,
    }


def box_plot(saved: Saved) -> Values:
    saved.lose("the selection", saved.chosen("selection") or saved.chosen("conditions"))
    return {"column": saved.column("attribute") or None, "split_by": saved.column("group_var")}


def distributions(saved: Saved) -> Values:
    saved.lose("the selection", saved.chosen("selection"))
    saved.lose("the fitted curve", saved.get("fitted_distribution"))
    style = "stacked" if saved.get("stacked_columns") else "side_by_side"
    return {
        "column": saved.column("var") or None,
        "split_by": saved.column("cvar"),
        "style": "shares" if saved.get("show_probs") else style,
    }


def pythagorean_forest(saved: Saved) -> Values:
    return {"tree": (saved.chosen("selected_index") or 0) + 1}


def test_and_score(saved: Saved) -> Values:
    method = saved.get("resampling", 0)
    saved.lose("folds by a column", method == 1)
    target = saved.chosen("class_selection") or "("
    return {
        "method": _METHODS[method],
        "folds": _FOLDS[saved.get("n_folds", 2)],
        "repeats": _REPEATS[saved.get("n_repeats", 3)],
        "train_size": _TRAIN_PERCENT[saved.get("sample_size", 9)] / 100,
        "stratify": saved.get("shuffle_stratified" if method == 2 else "cv_stratified", True),
        "target_class": "" if target.startswith("(") else saved.name(target),
    }


def confusion_matrix(saved: Saved) -> Values:
    classes = [saved.name(name) for name in saved.context.get("classes", [])]
    cells = sorted(saved.context.get("values", {}).get("selection", []))
    return {
        "show": ("counts", "of_predicted", "of_actual", "counts")[
            saved.get("selected_quantity", 0)
        ],
        "selection": [[classes[actual], classes[predicted]] for actual, predicted in cells],
    }


def correlations(saved: Saved) -> Values:
    method = ("pearson", "spearman")[saved.get("correlation_type", 0)]
    return {"method": method, "column": saved.column("feature") or None}


def pca(saved: Saved) -> Values:
    """No number of components means all."""
    return {
        "components": saved.get("ncomponents", 2) or 1_000,
        "scale": saved.get("normalize", True),
    }


def k_means(saved: Saved) -> Values:
    saved.lose("the search for the best k", saved.get("optimize_k"))
    return {"clusters": saved.get("k", 3), "scale": saved.get("normalize", True)}


def hierarchy(saved: Saved) -> Values:
    linkage = saved.get("linkage", 4)
    saved.lose("weighted linkage, which is average here", linkage == 2)
    saved.lose("the selection or the height of the cut", saved.get("selection_method") != 2)
    return {
        "linkage": ("single", "average", "average", "complete", "ward")[linkage],
        "clusters": saved.get("top_n", 3),
    }
