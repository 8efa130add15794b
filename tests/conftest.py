import os
import sys

import pytest
from hypothesis import settings

from satsuma.app.system import require_qt
from satsuma.core import SatsumaError, load_dataset

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def iris():
    return load_dataset("iris")


@pytest.fixture(scope="session")
def qt():
    try:
        require_qt(on_screen=False)
    except SatsumaError as error:
        if "CI" in os.environ:
            raise
        pytest.skip(str(error))
    from satsuma.app.application import make_application

    return make_application("light")


@pytest.fixture
def make_window(qt, tmp_path, monkeypatch):
    """Opens windows, and fails the test if anything raises inside Qt's event loop."""
    from driving import Driver

    raised, drivers = [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: raised.append(error))

    def make(flow=None, widgets=None):
        drivers.append(Driver(tmp_path, flow, widgets))
        return drivers[-1]

    yield make
    for driver in drivers:
        driver.close()
    if raised:
        raise raised[0]
