from fractions import Fraction

import pytest

from paradox_desk.base.numbers import mixed, parse_faces, parse_share, percent
from paradox_desk.base.refusal import Refusal


@pytest.mark.parametrize("typed", ["5/4", "1 1/4", "1¼", "1.25", "1,25", "125%", " +125 % "])
def test_a_share_is_read_however_it_is_typed(typed):
    assert parse_share(typed) == Fraction(5, 4)


def test_a_third_stays_a_third():
    assert parse_share("1/3") * 3 == 1


@pytest.mark.parametrize("typed", ["", "1/0", "-1/4", "nan", "1e999999999", "half", "9" * 5000])
def test_what_is_no_share_is_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="like 1/4"):
        parse_share(typed)


def test_a_chance_reads_as_certain_only_if_it_is():
    chances = [0, Fraction(1, 480), Fraction(1, 8), Fraction(479, 480), 1]
    assert [percent(each) for each in chances] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_fractions_are_written_as_mixed_numbers():
    assert [mixed(Fraction(n, 2)) for n in (0, 1, 4, -5)] == ["0", "1/2", "2", "−2 1/2"]


@pytest.mark.parametrize("typed", ["4 7 10", "4,7,10", " 4, 7, 10 "])
def test_real_dice_are_read_with_any_separator(typed):
    assert parse_faces(typed) == (4, 7, 10)


@pytest.mark.parametrize("typed", ["", "4 seven 2", "4.5", "-4", "²"])
def test_what_is_not_dice_is_refused(typed):
    with pytest.raises(Refusal, match="not dice"):
        parse_faces(typed)
