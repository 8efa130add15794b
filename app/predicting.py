"""Applying a saved model to a data file."""

from satsuma.core import Model, Table, apply_models
from satsuma.core.data.changes import named_like
from satsuma.core.data.readers.options import ReadOptions
from satsuma.core.data.readers.reading import read_place
from satsuma.core.data.roles import ColumnRoles
from satsuma.core.showing import fact_lines
from satsuma.widgets.badges import about_rows

_TITLE = "prediction"


def predict_file(model: Model, place: str) -> tuple[Table, list[str]]:
    """The rows with their predictions, and what there is to say of them."""
    reading, target = read_place(place, ReadOptions()), model.target
    data = named_like(reading.table, [target])
    data = ColumnRoles(target=target.name if target.name in data else "").apply(data)
    applied = apply_models(data, {_TITLE: model})
    remarks = [question.in_full for question in reading.questions if question.is_open]
    remarks += applied.faults.values()
    if results := applied.results:
        remarks += fact_lines({"scores": results.scores[_TITLE]}, "")
        remarks += [message.text for message in about_rows(model.data, results.data)]
    return applied.table, remarks
