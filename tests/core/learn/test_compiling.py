import re
import zlib
from pathlib import Path

import pytest

LEARN = Path(__file__).parents[3] / "core" / "learn"
SHARED = ["tree/compiling.py", "tree/records.py"]


@pytest.mark.parametrize(
    ("kernel", "others"),
    [
        ("tree/kernel.py", SHARED),
        ("tree/walking.py", SHARED),
        ("forest/kernel.py", [*SHARED, "tree/kernel.py", "forest/records.py"]),
    ],
)
def test_a_kernels_file_changes_with_those_that_go_into_it(kernel, others):
    checksum = zlib.crc32("".join((LEARN / name).read_text("utf-8") for name in others).encode())
    stated = re.search('BUILT_ON = "(.*?)"', (LEARN / kernel).read_text("utf-8"))[1]
    assert stated == f"{checksum:08x}"
