from satsuma.core import Column, RowFilter, Table
from satsuma.core.data.conditions import Condition, tests_for
from satsuma.core.graph.result import Choice
from satsuma.widgets.kit.form import SettingsForm
from satsuma.widgets.kit.item_list import ItemList
from satsuma.widgets.kit.panel import Panel
from satsuma.widgets.kit.rows_view import RowsView
from satsuma.widgets.transform.select_rows.node import Matches


class SelectRowsPanel(Panel[RowFilter, Matches]):
    has_sidebar = False

    def build(self) -> None:
        self.add_button("Add a condition", "plus", "Rows must meet it too.", self._add)
        self.conditions = ItemList(
            lambda conditions, gesture: self.edit(gesture, conditions=conditions),
            lambda place, _: (f"Condition {place + 1}", ""),
        )
        self.preview = RowsView()
        self.preview.setMinimumHeight(130)
        self.set_stage((self.conditions, 0), (self.preview, 1))

    def _add(self) -> None:
        if self.view and (columns := self.view.data.features or self.view.data.columns):
            self.edit(conditions=[*self.settings.conditions, Condition(column=columns[0].name)])

    def settings_changed(self) -> None:
        conditions = self.settings.conditions
        self.conditions.show_items(conditions)
        for place, form in enumerate(self.conditions.forms if self.view else ()):
            assert self.view is not None
            _offer(form, conditions[place], self.view.data)
            form.set_applies("join", place > 0)

    def draw(self, view: Matches) -> None:
        self.settings_changed()
        self.preview.show_table(view.matching or view.data.take(slice(0)))


def _offer(form: SettingsForm, condition: Condition, data: Table) -> None:
    column = data.column(condition.column) if condition.column in data else Column(condition.column)
    names = {one.name: one.name for one in (*data.columns, column)}
    values = {value: value for value in (*column.values, *condition.values)}
    needs = condition.needs(column)
    choices = {
        "column": Choice(names, column.name),
        "test": Choice(tests_for(column), condition.test_on(column)),
    }
    form.offer(choices | ({"values": Choice(values, "")} if "values" in needs else {}))
    for field in ("value", "upper"):
        form.set_applies(field, field in needs)


PANEL = SelectRowsPanel
