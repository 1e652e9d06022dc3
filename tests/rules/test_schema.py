from dataclasses import fields
from typing import get_args

import pytest

from paradox_desk.rules.paradox.paradox_rules import Part
from paradox_desk.rules.rulebook import GAMES
from paradox_desk.rules.schema import fields_of
from paradox_desk.rules.shapes import Shape


def test_a_rule_lists_its_own_fields_before_those_it_inherits():
    assert list(fields_of(Part))[:4] == ["cool", "behaviour", "excludes", "asks"]
    assert not {"origin", "note"} & set(fields_of(Part))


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
