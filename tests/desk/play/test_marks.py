from dataclasses import replace

import pytest

from paradox_desk.desk.entries import editing
from paradox_desk.desk.play.marks import card_changes
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.kinds import Kind


@pytest.mark.parametrize("secret", [False, True])
def test_a_mark_is_written_once_as_secret_as_its_fx_and_struck(desk, narrator, players, secret):
    door, fx = editing.add(desk, Kind.PLACE), editing.add(desk, Kind.FX, secret=secret)
    mark = CardMarked(who=narrator.entry(door).ref, fact=Words("Warded", fx))
    desk.apply(Edit("Cast", card_changes(desk, [mark, mark]), (mark,)))
    assert narrator.entry(door).facts == (Fact("Warded", secret=secret),)
    assert ("Warded" in repr((players.entry(door), players.log(9)))) == (not secret)
    for changes in (
        card_changes(desk, [replace(mark, struck=True)]),
        card_changes(desk, [], [mark]),
    ):
        assert [each.after.facts for each in changes] == [()]
