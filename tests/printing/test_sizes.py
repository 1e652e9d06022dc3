import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.sizes import parse_size

MM = 72 / 25.4


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("3×5", (360, 216)),
        (" A7", (105 * MM, 74 * MM)),
        ("tarot", (198, 342)),
        ("63x88mm", (63 * MM, 88 * MM)),
        ("6,3 cm × 8,8 cm", (63 * MM, 88 * MM)),
        ('2.5" by 4"', (180, 288)),
    ],
)
def test_size_is_read_as_people_type_it(typed, size):
    assert parse_size(typed) == pytest.approx(size)


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "not a card size"), ("63x88", "Add mm"), ("1x1in", "from 50 mm")]
)
def test_bad_size_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_size(typed)
