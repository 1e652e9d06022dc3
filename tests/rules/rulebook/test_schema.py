from dataclasses import fields
from typing import get_args

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rulebook.paradox import ToolkitPart
from paradox_desk.rules.rulebook.rulebook import GAMES
from paradox_desk.rules.rulebook.schema import fields_of
from paradox_desk.rules.rulebook.shapes import DiceShape, Several, Shape, Share, Whole


def test_a_rule_lists_its_own_fields_before_those_it_inherits():
    assert list(fields_of(ToolkitPart))[:4] == ["cool", "behaviour", "excludes", "asks"]
    assert not {"origin", "note"} & set(fields_of(ToolkitPart))


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_value_is_read_back_from_how_it_is_shown(rulebook, game):
    pairs = []
    for field in fields(GAMES[game]):
        held, what = getattr(getattr(rulebook, game), field.name), get_args(field.type)[2]
        pairs += [(what, held.value)] if isinstance(what, Shape) else []
        for rule in held if isinstance(held, tuple) else (held,):
            pairs += [(f.shape, getattr(rule, f.name)) for f in fields_of(type(rule)).values()]
    assert len(pairs) > 500
    for shape, value in pairs:
        assert shape.read(shape.shown(value)) == value


@pytest.mark.parametrize(
    ("shape", "last", "past"),
    [
        (Whole(1, 20), "20.0", "21"),
        (Share(1), "100%", "101%"),
        (Share(1), "1/10000", "1/10001"),
        (DiceShape(for_tests=True), "10d2", "11d2"),
        (DiceShape(for_tests=True), "2d100", "3d67"),
        (DiceShape(), "2d6-2", "2d6-3"),
        (Several(Whole(1, 9), 1, 2), "3, 3", "3, 2, 1"),
        (Several(Whole(1, 9), 1, 2, rising=True), "3, 4", "3, 3"),
    ],
)
def test_a_value_at_its_limit_is_taken_and_the_next_is_refused(shape, last, past):
    assert shape.read(last)
    with pytest.raises(Refusal):
        shape.read(past)
