import os

import pytest
from hypothesis import settings

from satsuma.core import load_dataset

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def iris():
    return load_dataset("iris")
