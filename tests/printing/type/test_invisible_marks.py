import pytest

from paradox_desk.printing.type.typesetting import Style, wrapped


@pytest.mark.parametrize("mark", ["\ufeff", "\ufffe"])
def test_text_pasted_with_a_byte_order_mark_is_set_whole(qapp, mark):
    [lines] = wrapped(f"{mark}Owes money", Style(9), 200)
    assert lines.layout.text().endswith("Owes money")
