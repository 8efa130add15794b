import pytest
from making import workflow


@pytest.fixture
def show(make_window):
    def show_widget(widget, *links, data="iris", **nodes):
        links = links or ["d.data it.data"]
        driver = make_window(workflow(*links, d=("datasets", {"name": data}), it=widget, **nodes))
        return driver, driver.dock("it")

    return show_widget
