import pytest
from fuzzing import READERS, fuzz


@pytest.mark.parametrize("reader", READERS)
def test_a_spoilt_input_gives_a_result_or_a_clear_message(reader, tmp_path):
    assert fuzz(reader, 150, tmp_path).keys() == {"read", "refused"}
