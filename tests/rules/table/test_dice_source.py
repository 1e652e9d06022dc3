from random import Random

from paradox_desk.rules.table.dice_source import DiceSource, Throw


def test_earlier_throws_come_first_then_real_dice_then_chance():
    first, second = Throw((6, 6), (1, 2)), Throw((8,), (3,))
    source = DiceSource(Random(1), [4, 5], [first, second])
    assert [source.throw(sides) for sides in ((6, 6), (8,))] == [first, second]
    assert source.throw((6, 8)) == Throw((6, 8), (4, 5), real=True)
    assert not source.throw((6,)).real


def test_an_earlier_throw_of_other_dice_is_not_used():
    source = DiceSource(Random(1), [4], [Throw((6, 6), (1, 2))])
    assert source.throw((6,)).faces == (4,)


def test_each_die_can_show_every_face_and_no_other():
    source = DiceSource(Random(1))
    throws = [source.throw((6, 8, 10)) for _ in range(200)]
    assert {each.sides for each in throws} == {(6, 8, 10)}
    seen = [set(faces) for faces in zip(*(each.faces for each in throws), strict=True)]
    assert seen == [set(range(1, sides + 1)) for sides in (6, 8, 10)]
