from contextlib import suppress

from hypothesis import example, given, settings
from hypothesis import strategies as st

from paradox_desk.base.numbers import mixed, parse_faces, parse_share, parse_whole, signed
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dice import parse_dice
from tests.bad_input import jumbles

typed = jumbles(*"0123456789/.,%+-−dDe½⅓⁄;", "9" * 5000, most=6)  # noqa: RUF001


@settings(max_examples=500)
@given(typed)
@example("1/0")
def test_any_text_is_refused_or_is_a_value_that_reads_back_the_same(text):
    for parse, write in (
        (parse_whole, signed),
        (parse_share, lambda share: f"{share.numerator}/{share.denominator}"),
        (parse_faces, lambda faces: ", ".join(map(str, faces))),
        (parse_dice, str),
    ):
        value = None
        with suppress(Refusal):
            value = parse(text)
        assert value is None or parse(write(value)) == value


@given(st.fractions(0, 1000, max_denominator=1000))
def test_a_share_is_read_as_it_is_shown(share):
    assert parse_share(mixed(share)) == share
