"""Orange's widgets that bring data: its stock sets, files and painted points."""

from pathlib import PureWindowsPath

from satsuma.app.orange.saved import Saved, Values

_STOCK = {name: name for name in ("iris", "titanic", "sailing", "wine")}
_IRIS = {"iris": "species"} | {
    f"Iris-{name}": name for name in ("setosa", "versicolor", "virginica")
}
_CLASSES = "ABCDEFG"
_KINDS = {"Continuous": "numeric", "Discrete": "categorical", "String": "text", "Time": "time"}
_FEATURE, _TARGET = 0, 1
_ROLES = ("feature", "feature", "meta", "ignored")


def _latest_file(saved: Saved) -> tuple[str, bool, str]:
    """Its path, whether it is a stock set, and its sheet. The author's own folders are left out."""
    if saved.get("source") == 1:
        return saved.get("url") or saved.get("recent_urls")[0], False, ""
    if not saved.get("recent_paths"):
        return "iris.tab", True, ""
    recent = saved.get("recent_paths")[0]["state"]
    prefix, whole = recent.get("prefix"), PureWindowsPath(recent["abspath"])
    path = PureWindowsPath(recent["relpath"]).as_posix() if prefix == "basedir" else whole.name
    return path, prefix == "sample-datasets", recent.get("sheet") or ""


def stock_set(kind: str, saved: Saved) -> str | None:
    """Our name for the data that a node loads, if we have them."""
    if kind == "DataSets":
        return _STOCK.get(PureWindowsPath(saved.get("selected_id") or "").stem)
    if kind != "File":
        return None
    path, is_stock, _ = _latest_file(saved)
    return _STOCK.get(PureWindowsPath(path).stem) if is_stock else None


def our_names(kind: str, saved: Saved) -> dict[str, str]:
    """For the columns and classes of a source, where they differ from Orange's."""
    if kind == "PaintData":
        axes = {saved.get("attr1", "x"): "x", saved.get("attr2", "y"): "y", "Class": "class"}
        return axes | dict(zip(saved.get("labels", ("C1", "C2")), _CLASSES, strict=False))
    return _IRIS if stock_set(kind, saved) == "iris" else {}


def _columns(saved: Saved) -> list[list[str | int]]:
    return list(saved.chosen("domain_editor", {}).get("variables", []))


def stock(saved: Saved, name: str) -> Values:
    places = [column[2] for column in _columns(saved)]
    is_edited = places and places != [_FEATURE] * (len(places) - 1) + [_TARGET]
    saved.lose("the columns’ roles; set them with Select Columns", is_edited)
    if name == "iris":
        saved.remarks.append(
            "The class is called “species” here, and two rows have Fisher’s values."
        )
    elif name == "wine":
        saved.remarks.append("Its columns and classes have other names here.")
    return {"name": name}


def online_set(saved: Saved) -> Values:
    return {"path": PureWindowsPath(saved.get("selected_id") or "").name or None}


def file(saved: Saved) -> Values:
    path, _, sheet = _latest_file(saved)
    settings: Values = {"path": path, "sheet": sheet or None}
    if not (edited := _columns(saved)):
        return settings
    parts = (saved.context.get(part, ()) for part in ("attributes", "class_vars", "metas"))
    in_file = [column[0] for part in parts for column in part]
    if len(in_file) != len(edited):
        in_file = [column[0] for column in edited]
    columns, targets = {}, list[str]()
    for old, (name, kind, place, *_) in zip(in_file, edited, strict=True):
        is_spare_target = place == _TARGET and targets
        targets += [old] * (place == _TARGET)
        columns[old] = {
            "name": None if name == old else name,
            "kind": _KINDS[str(kind).removesuffix("Variable")],
            "role": "meta" if is_spare_target else None if place == _TARGET else _ROLES[int(place)],
        }
    saved.lose("targets after the first, which are metas here", targets[1:])
    return settings | {"target": targets[0] if targets else "", "columns": columns}


def paint_data(saved: Saved) -> Values:
    points = saved.get("data") or []
    saved.lose("painting in one dimension", not saved.get("hasAttr2", True))
    has_one_class = len({point[2] for point in points}) == 1
    return {
        "points": [[x, y, _CLASSES[int(label)]] for x, y, label in points],
        "predict": "regression" if has_one_class else "classes",
    }
